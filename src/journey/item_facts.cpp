#include "journey/item_facts.hpp"

#include "journey/loadout.hpp"
#include "journey/traits/parts.hpp"

namespace breath {
namespace {

bool needs_kin(const Item& item) {
    const auto asks_for_kin = [](const RuleCondition& it) { return it.part->name == "kin" && !it.negated; };
    return std::ranges::any_of(item.rules,
                               [&](const Rule& rule) { return std::ranges::any_of(rule.conditions, asks_for_kin); });
}

} // namespace

ItemFacts item_facts(const DuelSide& side, const Vitals& vitals, int slot) {
    const Item& item = *side.items.at(slot);
    const int count = vitals.counters.at(slot);
    const bool is_worth_showing = item.counts() && (item.keeps_counter || count > 0);
    return {is_worth_showing ? std::optional{count} : std::nullopt, needs_kin(item) && side.kit().kin.at(slot) == 0};
}

ItemFacts item_facts(const Run& run, const Item& item) {
    if (run.duel) {
        const HeldItems& items = run.duel->sides[0].items;
        if (const auto found = std::ranges::find(items, &item, &HeldItem::item); found != items.end()) {
            return item_facts(run.duel->sides[0], run.duel->vitals[0], static_cast<int>(found - items.begin()));
        }
    }
    DuelSide side = hero_side(run);
    std::erase_if(side.items, [&](const HeldItem& it) { return it.item == &item || it->family != item.family; });
    side.items.insert(side.items.begin(), held(item));
    side.items.resize(std::min<std::size_t>(side.items.size(), max_carried));
    side.index_rules();
    Vitals vitals;
    set_counters(vitals, side, run.counters);
    return item_facts(side, vitals, 0);
}

} // namespace breath
