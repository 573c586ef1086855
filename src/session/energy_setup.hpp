#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace breath {

struct MagicItem {
    /// An index into `item_looks`.
    int look = 0;
    std::int64_t base = 0;
    /// An item of the Journey has its own icon and name, and takes only its gem from the look.
    std::string id;
};

struct EnergySetup {
    std::int64_t level = 20;
    std::vector<MagicItem> items{{0, 3}, {1, 5}};
    /// Whether the tally waits for a guess before it shows the sum.
    bool asks_for_guess = false;

    std::vector<std::int64_t> bases() const;
    /// Adds an item with the least used look, and that look's default base.
    MagicItem& add_item();
};

} // namespace breath
