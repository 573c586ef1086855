#pragma once

#include "journey/run.hpp"

namespace breath {

/// The paths through the run's level.
std::vector<Path> lay_fork(const Run& run);

/// Takes one path of the fork: makes its map, and runs the rules of the event `level`.
void enter_level(Run& run, int path);

} // namespace breath
