#pragma once

#include "journey/item_facts.hpp"
#include "journey/number_map.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {

/// A gift, a charm, a trick, a boon or the like.
struct LoadoutNote {
    std::string name;
    std::string text;
    /// A charm goes by its picture, and anything else by its name.
    const Charm* charm = nullptr;
};

/// All that one fighter brings to a duel, ready to be shown.
struct Loadout {
    std::string title;
    Vitals vitals;
    Holder holder;
    HeldItems items;
    /// For each item.
    std::vector<ItemFacts> facts;
    /// For a Journey's hero, how many of the items are on the belt. The others are in the satchel.
    std::optional<int> belt;
    std::vector<LoadoutNote> notes;
    std::optional<NumberMap> map;
};

Loadout hero_loadout(const Strings& say, const Run& run);
/// The side must have been indexed.
Loadout foe_loadout(const Strings& say, const Run& run, const DuelSide& foe, const Vitals& vitals);
/// One player of a duel for two.
Loadout player_loadout(const Content& content, const BreathDuel& duel, int side, std::string name);

} // namespace breath
