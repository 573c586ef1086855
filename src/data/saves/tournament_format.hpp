#pragma once

#include "data/saves/json_archive.hpp"
#include "party/tournament.hpp"

namespace breath {

/// Also throws std::invalid_argument for results, picks or moves that could not have happened.
void serialize(const JsonArchive& archive, Tournament& tournament);

} // namespace breath
