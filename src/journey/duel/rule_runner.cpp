#include "journey/duel/rule_runner.hpp"

#include "journey/traits/parts.hpp"

namespace breath {
namespace {

/// Far above any stat of a fighter, and low enough that a whole round's amounts add up within an int.
constexpr std::int64_t max_action_amount = 9'999'999;

/// Whether the rule can run in this round at all, whatever the number.
bool is_active(const BreathDuel& duel, int side, const HeldRule& held) {
    const Rule& rule = *held.rule;
    return rule.roll != (side == duel.attacker() ? Turn::foe : Turn::own) && !duel.vitals[side].sleeps(held.slot) &&
           (!held.on_beat || (duel.in_play[side] & slot_bit(held.slot)) != 0);
}

int in_points(int amount, Unit unit, int power) {
    return unit == Unit::percent_of_power && amount > 0 ? std::max(percent_of(power, amount), 1) : amount;
}

int amount_in(const DuelContext& context, const RuleAction& action) {
    const int power = context.vitals(context.side).power;
    if (action.per == nullptr) {
        return base_amount(action, power);
    }
    const std::int64_t quantity = action.per->of_duel(context);
    const std::int64_t bonus =
        action.per->is_count ? quantity * amount_per_unit(action, power) : quantity * action.plus / 100;
    return static_cast<int>(std::min(base_amount(action, power) + bonus, max_action_amount));
}

} // namespace

bool applies(DuelContext& context, const HeldRule& held) {
    const Rule& rule = *held.rule;
    if (!rule.numbers[context.number] || !is_active(context.duel, context.side, held)) {
        return false;
    }
    context.slot = held.slot;
    return !rule.reads_state || std::ranges::all_of(rule.conditions, [&](const RuleCondition& condition) {
        return condition.part->of_duel == nullptr || condition.part->of_duel(context, condition) != condition.negated;
    });
}

void run_actions(DuelContext& context, const HeldRule& held) {
    for (const RuleAction& action : held.rule->actions) {
        const int amount = amount_in(context, action);
        if (amount == 0 && action.per != nullptr) {
            continue;
        }
        if (context.resolver != nullptr) {
            context.resolver->begin(CombatEvent::Cause::trait, context.side, held.slot, &action);
        }
        action.part->in_duel(context, amount, action);
    }
}

void run_rules(DuelContext& context, int side, RuleEvent event) {
    context.side = side;
    for (const HeldRule& held : context.duel.sides[side].rules_on(event)) {
        if (applies(context, held)) {
            run_actions(context, held);
        }
    }
}

NumberSet numbers_with_rules(const BreathDuel& duel) {
    NumberSet numbers;
    for (const int side : {0, 1}) {
        for (const RuleEvent event :
             {RuleEvent::before_hit, RuleEvent::after_hit, RuleEvent::fire, RuleEvent::round_end}) {
            for (const HeldRule& held : duel.sides[side].rules_on(event)) {
                numbers |= is_active(duel, side, held) ? held.rule->numbers : NumberSet{};
            }
        }
    }
    return numbers;
}

int base_amount(const RuleAction& action, int power) {
    return in_points(action.amount, action.part->unit, power);
}

int amount_per_unit(const RuleAction& action, int power) {
    return in_points(action.plus, action.part->unit, power);
}

} // namespace breath
