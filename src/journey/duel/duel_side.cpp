#include "journey/duel/duel_side.hpp"

#include <numeric>

#include "journey/duel/numbers.hpp"
#include "journey/traits/parts.hpp"
#include "journey/traits/run_change.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

Bends bends_held_by(const DuelSide& side) {
    RunChange standing;
    for (const HeldItem& item : side.items) {
        standing.add(*item, RuleEvent::always, {});
    }
    for (const Trait* trait : side.traits) {
        standing.add(*trait, RuleEvent::always, {});
    }
    return standing.bends;
}

void find_facts(const DuelSide& side, KitFacts& kit) {
    kit.bends = bends_held_by(side);
    kit.marked = kit.bends.has(Bend::wide_marks) ? side.marks | side.marks << 1 | side.marks >> 1 : side.marks;
    kit.item_count = static_cast<int>(side.items.size());
    for (int slot = 0; slot < kit.item_count; ++slot) {
        const HeldItem& item = side.items[slot];
        const auto is_kin = [&](const HeldItem& other) { return other->family == item->family; };
        kit.multiples[slot] = kit.fires_on[0][slot] = multiples_of(item.base, kit.bends.has(Bend::reversed));
        kit.ranks[slot] = slot == 0 && kit.bends.has(Bend::first_twice) ? 2 * item.rank : item.rank;
        if (!item->family->plain) {
            kit.kin[slot] = static_cast<int>(std::ranges::count_if(side.items, is_kin)) - 1 + kit.bends[Bend::own_kin];
            kit.family_count += std::none_of(side.items.begin(), side.items.begin() + slot, is_kin) ? 1 : 0;
        }
    }
}

NumberSet numbers_for(const Rule& rule, const KitFacts& kit, int slot) {
    NumberSet numbers = rule.numbers;
    for (const RuleCondition& condition : rule.reads_kit ? std::span{rule.conditions} : std::span<RuleCondition>{}) {
        if (condition.part->of_kit != nullptr) {
            const NumberSet holding = condition.part->of_kit(kit, slot, condition);
            numbers &= condition.negated ? ~holding : holding;
        }
    }
    return numbers;
}

void add_trigger(DuelSide::Index& index, const Rule& rule, int slot) {
    const NumberSet numbers = numbers_for(rule, index.kit, slot);
    if (rule.reads_duel) {
        index.rules[static_cast<std::size_t>(RuleEvent::trigger)].push_back({&rule, slot, false, numbers});
        return;
    }
    index.kit.fires_on[0][slot] |= rule.roll != Turn::foe ? numbers : NumberSet{};
    index.kit.fires_on[1][slot] |= rule.roll != Turn::own ? numbers : NumberSet{};
}

} // namespace

int KitFacts::bases_of(int number) const {
    int count = 0;
    for (int slot = 0; slot < item_count; ++slot) {
        count += multiples[slot][number] ? 1 : 0;
    }
    return count;
}

void DuelSide::index_rules() {
    require(items.size() <= max_carried && traits.size() <= slot_count - max_carried, "too many traits");
    auto made = std::make_shared<Index>();
    find_facts(*this, made->kit);
    for (int slot = 0; slot < std::ssize(items); ++slot) {
        for (const std::vector<Rule>* triggers : {&items[slot]->family->fires, &items[slot]->fires}) {
            for (const Rule& rule : *triggers) {
                add_trigger(*made, rule, slot);
            }
        }
    }
    for (const int slot : slots()) {
        const Trait& trait = trait_in(slot);
        for (const Rule& rule : trait.rules) {
            // A duel's start comes before any beat.
            const bool on_beat = !trait.beat.empty() && !rule.any_round && rule.on != RuleEvent::duel_start;
            if (is_duel_event(rule.on)) {
                made->rules.at(static_cast<std::size_t>(rule.on))
                    .push_back({&rule, slot, on_beat, numbers_for(rule, made->kit, slot)});
            }
        }
    }
    index = std::move(made);
}

std::vector<int> DuelSide::slots() const {
    std::vector<int> all(items.size() + traits.size());
    const auto first_trait = all.begin() + std::ssize(items);
    std::iota(all.begin(), first_trait, 0);
    std::iota(first_trait, all.end(), max_carried);
    return all;
}

bool DuelSide::has_beat() const {
    return std::ranges::any_of(traits, [](const Trait* trait) { return !trait->beat.empty(); });
}

} // namespace breath
