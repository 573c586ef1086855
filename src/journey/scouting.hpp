#pragma once

#include <cstdint>
#include <vector>

#include "journey/tally.hpp"

namespace breath {

// What a thing on the map, or a path at a fork, would bring.

struct ItemBenefit {
    /// The item that would be left behind, if the satchel is full.
    const Item* replaced = nullptr;
    Tally gain;
    /// The typical hit without it and with it.
    std::int64_t hit_before = 0;
    std::int64_t hit_after = 0;
};

/// For the slot of the satchel where it adds most energy.
ItemBenefit benefit_of(Run run, const Item& item);
/// What an item that is already in the satchel adds to the others.
ItemBenefit benefit_in_satchel(Run run, const Item& item);

/// The least number of items of the path's family that its map will hold. The run must be at that fork.
int path_family_items(const Run& run, const Path& path);

/// The first rounds in which the path's guardian makes a heavy attack. Empty if it makes none.
std::vector<int> guardian_heavy_rounds(const Run& run, const Path& path, std::size_t count);

} // namespace breath
