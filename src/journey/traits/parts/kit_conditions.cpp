#include "journey/duel/duel_side.hpp"
#include "journey/traits/parts.hpp"

namespace breath {
namespace {

NumberSet numbers_with_bases(const KitFacts& kit, int count) {
    // at_least[n] holds the numbers that n of the bases so far divide.
    std::array<NumberSet, max_carried + 1> at_least{NumberSet{}.set()};
    for (int slot = 0; slot < kit.item_count; ++slot) {
        for (int bases = count; bases > 0; --bases) {
            at_least.at(bases) |= at_least.at(bases - 1) & kit.multiples.at(slot);
        }
    }
    return at_least.at(count);
}

} // namespace

/// Conditions on what the holder carries.
void add_kit_conditions(Parts& parts) {
    parts.conditions.push_back(
        {.name = "base", .is_about_number = true, .of_kit = [](const KitFacts& kit, int slot, const RuleCondition&) {
             return is_item_slot(slot) ? kit.multiples.at(slot) : NumberSet{};
         }});
    parts.conditions.push_back({.name = "bases",
                                .amount = {1, max_carried},
                                .of_kit = [](const KitFacts& kit, int, const RuleCondition& condition) {
                                    return numbers_with_bases(kit, condition.amount);
                                }});
    parts.conditions.push_back({.name = "marked",
                                .ideas = idea_set(Idea::marks),
                                .is_about_number = true,
                                .of_kit = [](const KitFacts& kit, int, const RuleCondition&) { return kit.marked; }});
    parts.conditions.push_back({.name = "kin", .of_kit = [](const KitFacts& kit, int slot, const RuleCondition&) {
                                    return is_item_slot(slot) && kit.kin.at(slot) > 0 ? NumberSet{}.set() : NumberSet{};
                                }});
}

} // namespace breath
