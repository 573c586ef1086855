#pragma once

#include "journey/run.hpp"

namespace breath {

void begin_guardian_duel(Run& run);
/// Starts the puzzle of the creature at that index of the map's objects.
void begin_puzzle(Run& run, int creature);

/// Goes on from a duel that is over: to the tally, back to the map, or to the end of the run.
void leave_duel(Run& run);

} // namespace breath
