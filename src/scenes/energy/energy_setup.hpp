#pragma once

#include <cstdint>
#include <vector>

namespace breath {

struct MagicItem {
    /// An index into `item_looks`.
    int look = 0;
    std::int64_t base = 0;
};

struct EnergySetup {
    std::int64_t level = 20;
    std::vector<MagicItem> items{{0, 3}, {1, 5}};

    std::vector<std::int64_t> bases() const;
    /// Adds the look that the list has least of, with its usual base.
    MagicItem& add_item();
};

} // namespace breath
