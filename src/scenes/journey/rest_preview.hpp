#pragma once

#include "journey/item_facts.hpp"
#include "journey/number_map.hpp"
#include "scenes/journey/rest_offers.hpp"

namespace breath {

class Strings;

/// What the rest shows for the offer in focus.
struct RestPreview {
    /// The item as it would then be. Null for an offer that has none.
    HeldItem item;
    ItemFacts facts;
    /// What a press would do.
    std::string text;
    NumberMap after;
    /// The belt slot that it concerns.
    std::optional<int> slot;
};

RestPreview preview_of(const Strings& say, const Run& run, const RestOffer& offer);
bool is_at_top_rank(const Run& run, int slot);

} // namespace breath
