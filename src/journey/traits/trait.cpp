#include "journey/traits/trait.hpp"

#include <algorithm>

#include "journey/traits/parts.hpp"

namespace breath {

std::string_view RuleAction::icon() const {
    return per != nullptr && !per->icon.empty() ? per->icon : part->icon;
}

void Rule::compile() {
    numbers.set();
    for (const RuleCondition& condition : conditions) {
        reads_state = reads_state || condition.part->of_number == nullptr;
        for (int number = 0; condition.part->of_number != nullptr && number <= max_roll; ++number) {
            numbers[number] = numbers[number] && condition.part->of_number(number, condition) != condition.negated;
        }
    }
    is_late = std::ranges::any_of(actions, [](const RuleAction& action) { return action.per != nullptr; });
}

bool Trait::counts() const {
    const auto counting = [](const RuleAction& action) { return action.part->counts; };
    return std::ranges::any_of(rules, [&](const Rule& rule) { return std::ranges::any_of(rule.actions, counting); });
}

} // namespace breath
