#pragma once

#include "data/saves/json_archive.hpp"
#include "party/tournament.hpp"

namespace breath {

void serialize(const JsonArchive& archive, Tournament& tournament);

/// Throws std::invalid_argument for unknown characters and for steps that could not have been taken. The matches under
/// way are not checked: see `can_resume`.
void require_possible(const Tournament& tournament, const Content& content);

} // namespace breath
