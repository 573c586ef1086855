#pragma once

#include "journey/run.hpp"

namespace breath {

/// The paths that the player can choose between for that level. Their guardians and goods are known a rest ahead; only
/// a path's family still depends on the belt.
std::vector<Path> generate_fork(const Run& run, int level_index);

/// The boss of the land that the level is in.
Path boss_path(const Run& run, int level_index);

/// Takes one path of the fork: makes its map, and runs the rules of the event `level`.
void enter_level(Run& run, int path);

} // namespace breath
