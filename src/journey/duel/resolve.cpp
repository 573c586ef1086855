#include "journey/duel/resolve.hpp"

#include "journey/duel/reach.hpp"
#include "journey/duel/rule_runner.hpp"

namespace breath {
namespace {

SlotSet slots_fired(DuelContext& context, int side) {
    context.side = side;
    SlotSet fired = 0;
    for (const HeldRule& held : context.duel.sides[side].rules_on(RuleEvent::fire)) {
        fired |= applies(context, held) ? slot_bit(held.slot) : 0;
    }
    return context.items_stopped[side] ? fired & ~item_slots : fired;
}

void fire(DuelContext& context, int side) {
    context.side = side;
    for (const HeldRule& held : context.duel.sides[side].rules_on(RuleEvent::fire)) {
        if ((context.fired[side] & slot_bit(held.slot)) != 0 && applies(context, held)) {
            run_actions(context, held);
        }
    }
}

void run_both_sides(DuelContext& context, RuleEvent event) {
    run_rules(context, 0, event);
    run_rules(context, 1, event);
}

const Trait* catching_trick(DuelContext& context) {
    context.side = 1 - context.duel.chooser;
    const DuelSide& rival = context.duel.sides[context.side];
    for (const RuleEvent event : {RuleEvent::before_hit, RuleEvent::after_hit, RuleEvent::fire, RuleEvent::round_end}) {
        for (const HeldRule& held : rival.rules_on(event)) {
            const bool is_trick = !is_item_slot(held.slot) && !held.rule->any_round;
            if (is_trick && !held.rule->conditions.empty() && applies(context, held)) {
                return &rival.trait_in(held.slot);
            }
        }
    }
    return nullptr;
}

BothVitals settle(const BreathDuel& duel, int number, RoundResult* record) {
    const int attacker = duel.attacker();
    const Band band = band_of(number);
    CombatResolver resolver{duel, record != nullptr ? &record->events : nullptr};
    DuelContext context{.duel = duel,
                        .resolver = &resolver,
                        .number = number,
                        .breath_paid = blow_cost(duel, number).value_or(0),
                        .table_damage = damage(band, duel.vitals[attacker].power)};
    resolver.pay_for_blow(context.breath_paid);
    run_both_sides(context, RuleEvent::before_hit);
    context.fired = {slots_fired(context, 0), slots_fired(context, 1)};
    resolver.begin(CombatEvent::Cause::table, attacker);
    resolver.damage(1 - attacker, context.table_damage);
    if (record != nullptr) {
        record->table = {duel.round, attacker, number, band, context.table_damage, resolver.of(1 - attacker).energy};
        record->combo = {context.combo(0), context.combo(1)};
        record->caught_by = catching_trick(context);
    }
    run_both_sides(context, RuleEvent::after_hit);
    fire(context, attacker);
    fire(context, 1 - attacker);
    run_both_sides(context, RuleEvent::round_end);
    if (resolver.of(attacker).burn > 0) {
        resolver.begin(CombatEvent::Cause::burn, 1 - attacker);
        resolver.damage(attacker, resolver.of(attacker).burn);
    }
    return resolver.vitals();
}

} // namespace

RoundResult forecast(const BreathDuel& duel, int number) {
    RoundResult result;
    settle(duel, number, &result);
    return result;
}

BothVitals outcome(const BreathDuel& duel, int number) {
    return settle(duel, number, nullptr);
}

BothVitals after_blowing(const BreathDuel& duel, int number) {
    CombatResolver resolver{duel, nullptr};
    resolver.pay_for_blow(blow_cost(duel, number).value_or(0));
    return resolver.vitals();
}

std::optional<AbilityResult> forecast_ability(const BreathDuel& duel, int index) {
    if (index < 0 || index >= std::ssize(duel.abilities())) {
        return std::nullopt;
    }
    const HeldRule& ability = duel.abilities()[index];
    AbilityResult result;
    CombatResolver resolver{duel, &result.events};
    DuelContext context{.duel = duel, .resolver = &resolver, .number = duel.face, .side = duel.chooser};
    if (duel.vitals.at(duel.chooser).breath < ability.rule->cost || !applies(context, ability)) {
        return std::nullopt;
    }
    resolver.pay(ability.rule->cost);
    const BothVitals paid = resolver.vitals();
    run_actions(context, ability);
    result.face = context.number;
    result.after = resolver.vitals();
    return result.face != duel.face || result.after != paid ? std::optional{std::move(result)} : std::nullopt;
}

} // namespace breath
