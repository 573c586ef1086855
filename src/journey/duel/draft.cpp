#include "journey/duel/draft.hpp"

#include <tuple>
#include <utility>

#include "journey/random_streams.hpp"
#include "rules/require.hpp"

namespace breath {

void Draft::take(int index) {
    require(!done() && row.at(index) != nullptr, "that item is not on offer");
    hands.at(picker()).push_back(std::exchange(row[index], nullptr));
}

bool suits_draft(const Item& item) {
    return item.rarity == Rarity::common && includes(~idea_set(Idea::embers, Idea::marks), item.needs);
}

Draft deal_draft(const Content& content, Random& dealer) {
    Items row = shuffled(filter(content.items, suits_draft), dealer);
    row.resize(content.breath.draft_row);
    std::sort(row.begin(), row.end(),
              [](const Item* a, const Item* b) { return std::tie(a->base, a->id) < std::tie(b->base, b->id); });
    return {.rules = &content.breath, .row = std::move(row)};
}

BreathDuel start_draft_duel(const Draft& draft, const Fighter& first, const Fighter& second, Dice& dice) {
    const BreathRules& rules = *draft.rules;
    const auto side = [&](int index) {
        return DuelSide{.items = held(draft.hands.at(index)), .max_breath = rules.most};
    };
    const auto vitals = [&](const Fighter& fighter) {
        return Vitals{.energy = fighter.energy, .power = fighter.power, .breath = rules.start};
    };
    return start_duel(
        {.rules = &rules, .sides = {side(0), side(1)}, .vitals = {vitals(first), vitals(second)}, .has_parries = true},
        dice);
}

} // namespace breath
