#pragma once

#include "journey/run.hpp"

namespace breath {

/// Generates the paths that the player can choose between for the run's level.
std::vector<Path> generate_fork(const Run& run);

/// Takes one path of the fork: makes its map, and runs the rules of the event `level`.
void enter_level(Run& run, int path);

} // namespace breath
