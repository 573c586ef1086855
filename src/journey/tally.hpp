#pragma once

#include <vector>

#include "journey/run.hpp"

namespace breath {

/// What a satchel pays when the level's guardian is beaten.
struct Tally {
    /// By the energy rule.
    int energy = 0;
    /// One for each stone that is lit more than once.
    int embers = 0;
};

/// How many of the satchel's items light that stone.
int lights_on(const Items& satchel, int stone);
Tally tally_of(int number, const Items& satchel);

/// The satchel with `item` in that slot, or added if the slot is past its end.
Items with_item(Items items, const Item& item, int slot);
/// What the tally would gain if the item went into that slot of the satchel.
Tally tally_gain(const Run& run, const Item& item, int slot);
/// The slot where the item adds most energy: a free one, if there is one.
int best_slot(const Run& run, const Item& item);

/// The lit stones that can still be marked. A miss deals nothing, so its stone is not among them.
std::vector<int> markable_stones(const Run& run);

/// Pays for the level whose guardian has just been beaten.
void begin_tally(Run& run);

} // namespace breath
