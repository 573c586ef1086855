#pragma once

#include <optional>

#include "journey/run.hpp"

namespace breath {

/// What is true of an item only in one fighter's hands.
struct ItemFacts {
    /// Its counter, if it grows for good or has charges now.
    std::optional<int> count;
    /// One of its rules needs another item of its family, and none is carried.
    bool lacks_kin = false;
};

/// For the item in that slot of a side that has been indexed.
ItemFacts item_facts(const DuelSide& side, const Vitals& vitals, int slot);
/// For an item that the hero takes into the next duel, or as if it joined those.
ItemFacts item_facts(const Run& run, const Item& item);

} // namespace breath
