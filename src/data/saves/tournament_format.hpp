#pragma once

#include "data/saves/json_archive.hpp"
#include "party/tournament.hpp"

namespace breath {

void serialize(const JsonArchive& archive, Tournament& tournament);

/// Throws std::invalid_argument for steps that could not have been taken. What depends on the content is not checked:
/// see `look_of` and `can_resume`.
void require_possible(const Tournament& tournament);

} // namespace breath
