#include "journey/traits/run_change.hpp"

#include "journey/traits/parts.hpp"

namespace breath {

void RunChange::add(const Deal& deal, const LevelDef& level) {
    for (const RuleAction& action : deal) {
        action.part->in_run(*this, amount_at(action, level));
    }
}

void RunChange::add(const Trait& trait, RuleEvent event, const LevelDef& level) {
    for (const Rule& rule : trait.rules) {
        if (rule.on == event) {
            add(rule.actions, level);
        }
    }
}

RuleAction level_action(std::string_view name, int amount) {
    return {find_part(all_parts().actions, name, RuleEvent::level), amount};
}

int amount_at(const RuleAction& action, const LevelDef& level) {
    if (action.part->unit == Unit::plain) {
        return action.amount;
    }
    const int points = percent_of(level.price, action.amount);
    return points != 0 ? points : std::clamp(action.amount, -1, 1);
}

RunChange change_of(const Deal& deal, const LevelDef& level) {
    RunChange change;
    change.add(deal, level);
    return change;
}

RunChange change_of(const Trait& trait, RuleEvent event, const LevelDef& level) {
    RunChange change;
    change.add(trait, event, level);
    return change;
}

} // namespace breath
