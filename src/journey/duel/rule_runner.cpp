#include "journey/duel/rule_runner.hpp"

#include "journey/traits/parts.hpp"

namespace breath {
namespace {

/// Whether the rule can run in this round at all, whatever the number.
bool is_active(const BreathDuel& duel, int side, const HeldRule& held) {
    const Rule& rule = *held.rule;
    return rule.roll != (side == duel.attacker() ? Turn::foe : Turn::own) && !duel.vitals[side].sleeps(held.slot) &&
           (!held.on_beat || (duel.in_play[side] & slot_bit(held.slot)) != 0);
}

/// An item's rules for these two events run only if it fires.
SlotSet slots_to_run(const DuelContext& context, RuleEvent event) {
    const bool needs_firing = event == RuleEvent::fire || event == RuleEvent::after_hit;
    return ~item_slots | (needs_firing ? context.fired[context.side] : item_slots);
}

bool may_run(const HeldRule& held, SlotSet slots, int number) {
    return (slots & slot_bit(held.slot)) != 0 && held.numbers[number];
}

std::int64_t percent_at_least_one(std::int64_t whole, std::int64_t percent) {
    return whole > 0 && percent > 0 ? std::max<std::int64_t>(capped_product(whole, percent) / 100, 1) : 0;
}

int amount_in(const DuelContext& context, const RuleAction& action) {
    const int count = action.per != nullptr ? action.per->of_duel(context) : 0;
    const Scale scale{.rank = is_item_slot(context.slot) ? context.kit().ranks[context.slot] : 1,
                      .power = context.vitals(context.side).power,
                      .energy = context.duel.sides[context.side].full_energy,
                      .hit = context.hit};
    return in_points(action.amount + action.plus * count, action.part->unit, scale);
}

} // namespace

int in_points(int amount, Unit unit, const Scale& scale) {
    std::int64_t points = amount;
    if (unit == Unit::ranked) {
        points *= scale.rank;
    } else if (unit != Unit::plain) {
        const int whole = unit == Unit::percent_of_power ? scale.power : scale.energy;
        points = percent_at_least_one(unit == Unit::percent_of_hit ? scale.hit : whole, amount);
    }
    return static_cast<int>(std::min<std::int64_t>(points, max_points));
}

bool applies(DuelContext& context, const HeldRule& held) {
    const Rule& rule = *held.rule;
    if (!may_run(held, slots_to_run(context, rule.on), context.number) ||
        !is_active(context.duel, context.side, held)) {
        return false;
    }
    context.slot = held.slot;
    return !rule.reads_duel || std::ranges::all_of(rule.conditions, [&](const RuleCondition& condition) {
        return condition.part->of_duel == nullptr || condition.part->of_duel(context, condition) != condition.negated;
    });
}

void run_actions(DuelContext& context, const HeldRule& held) {
    for (const RuleAction& action : held.rule->actions) {
        const int amount = amount_in(context, action);
        if (amount == 0 && (action.per != nullptr || action.part->unit != Unit::plain)) {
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
    const SlotSet slots = slots_to_run(context, event);
    for (const HeldRule& held : context.duel.sides[side].rules_on(event)) {
        // Most rules fail the first test, which is far cheaper to make here.
        if (may_run(held, slots, context.number) && applies(context, held)) {
            run_actions(context, held);
        }
    }
}

} // namespace breath
