#include "scenes/common/loadout_sheet.hpp"

#include "journey/loadout.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

Loadout loadout_of_side(std::string title, const DuelSide& side, const Vitals& vitals, const Holder& holder) {
    Loadout loadout{std::move(title), vitals, holder, side.items};
    for (int slot = 0; slot < std::ssize(side.items); ++slot) {
        loadout.facts.push_back(item_facts(side, vitals, slot));
    }
    return loadout;
}

LoadoutNote note_on(const Strings& say, const Trait& trait, const Holder& holder, const Charm* charm = nullptr) {
    return {trait_name(say, trait), trait_tooltip(say, trait, holder).text_with_timing(), charm};
}

} // namespace

Loadout hero_loadout(const Strings& say, const Run& run) {
    Loadout loadout{.title = cast_name(say, run.setup.hero->id),
                    .vitals = {.energy = run.energy, .power = hero_holder(run).power},
                    .holder = hero_holder(run),
                    .items = carried(run),
                    .belt = static_cast<int>(run.belt.size()),
                    .map = number_map(run)};
    loadout.vitals.embers = run.knows(Idea::embers) ? run.embers : 0;
    for (const HeldItem& item : loadout.items) {
        loadout.facts.push_back(item_facts(run, *item));
    }
    for (const Charm* charm : run.charms) {
        loadout.notes.push_back(note_on(say, *charm, loadout.holder, charm));
    }
    for (const Trait& gift : run.setup.hero->gifts) {
        loadout.notes.push_back(note_on(say, gift, loadout.holder));
    }
    // At the end of the last campfire the teller has changed, but there is no land left for a boon.
    const bool is_last_tale = run.phase == Phase::tale && run.is_last_level();
    if (run.has_boon() && !is_last_tale) {
        loadout.notes.push_back(note_on(say, run.teller->boon, loadout.holder));
    }
    if (std::string perks = perks_text(say, run.perks); !perks.empty()) {
        loadout.notes.push_back({say("kit.perks"), std::move(perks)});
    }
    return loadout;
}

Loadout foe_loadout(const Strings& say, const Run& run, const DuelSide& foe, const Vitals& vitals) {
    Loadout loadout = loadout_of_side(cast_name(say, foe.foe->id), foe, vitals, {vitals.power, &run.level()});
    for (const Trait* trick : foe.traits) {
        loadout.notes.push_back(note_on(say, *trick, foe_holder(vitals.power)));
    }
    return loadout;
}

Loadout player_loadout(const Content& content, const BreathDuel& duel, int side, std::string name) {
    const Vitals& vitals = duel.vitals.at(side);
    Loadout loadout =
        loadout_of_side(std::move(name), duel.sides.at(side), vitals, sample_holder(content, vitals.power));
    loadout.map = number_map(duel, side);
    return loadout;
}

} // namespace breath
