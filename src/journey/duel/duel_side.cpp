#include "journey/duel/duel_side.hpp"

#include <numeric>

#include "rules/require.hpp"

namespace breath {

void DuelSide::index_rules() {
    require(items.size() <= max_carried && traits.size() <= slot_count - max_carried, "too many traits");
    auto index = std::make_shared<std::array<std::vector<HeldRule>, rule_event_names.size()>>();
    for (const int slot : slots()) {
        const Trait& trait = trait_in(slot);
        for (const Rule& rule : trait.rules) {
            // A duel's start comes before any beat.
            const bool on_beat = !trait.beat.empty() && !rule.any_round && rule.on != RuleEvent::duel_start;
            index->at(static_cast<std::size_t>(rule.on)).push_back({&rule, slot, on_beat});
        }
    }
    std::vector<HeldRule>& firing = index->at(static_cast<std::size_t>(RuleEvent::fire));
    std::stable_partition(firing.begin(), firing.end(), [](const HeldRule& held) { return !held.rule->is_late; });
    rules = std::move(index);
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
