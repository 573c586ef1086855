#pragma once

#include "data/saves/json_archive.hpp"
#include "party/tournament.hpp"

namespace breath {

void serialize(const JsonArchive& archive, Tournament& tournament);

/// Throws std::invalid_argument for characters, results, picks or moves that this content could not have given.
void require_possible(const Tournament& tournament, const Content& content);

} // namespace breath
