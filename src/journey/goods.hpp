#pragma once

#include <vector>

#include "journey/run.hpp"

namespace breath {

// What a path gives. Each figure is 0, or empty, for a path of another kind.

/// The embers that it adds to the tally.
int path_embers(const Run& run, const Path& path);
/// The energy that a spring gives at once.
int path_energy(const Run& run, const Path& path);
/// How many more stones a shrine lets the hero mark.
int path_marks(const Run& run, const Path& path);
/// The belt slots that gain a rank on entering a family's path: those of that family, below the top rank.
std::vector<int> path_ranks(const Run& run, const Path& path);

/// Gives what the run's path gives at once: a spring's energy, or a family's ranks.
void take_good(Run& run);

} // namespace breath
