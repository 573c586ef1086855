#include "journey/traits/trait.hpp"

#include <algorithm>

#include "journey/traits/parts.hpp"

namespace breath {

std::string_view RuleAction::icon() const {
    return part->icon;
}

void Rule::compile() {
    numbers.set();
    for (const RuleCondition& condition : conditions) {
        reads_kit = reads_kit || condition.part->of_kit != nullptr;
        reads_duel = reads_duel || condition.part->of_duel != nullptr;
        ideas |= condition.part->ideas;
        for (int number = 0; condition.part->of_number != nullptr && number <= max_roll; ++number) {
            numbers[number] = numbers[number] && condition.part->of_number(number, condition) != condition.negated;
        }
    }
    for (const RuleAction& action : actions) {
        ideas |= action.part->ideas | (action.per != nullptr ? action.per->ideas : 0);
    }
}

IdeaSet Trait::ideas() const {
    // Growth that lasts makes sense only where there is a run to build, which embers stand for.
    IdeaSet all = keeps_counter ? idea_set(Idea::embers) : 0;
    for (const Rule& rule : rules) {
        all |= rule.ideas;
    }
    return all;
}

bool Trait::counts() const {
    const auto counting = [](const RuleAction& action) { return action.part->counts; };
    return std::ranges::any_of(rules, [&](const Rule& rule) { return std::ranges::any_of(rule.actions, counting); });
}

} // namespace breath
