#include "journey/duel/resolve.hpp"

#include <cstdlib>
#include <tuple>

#include "journey/duel/puzzle.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/rule_runner.hpp"

namespace breath {
namespace {

void find_fired(DuelContext& context, int side) {
    const BreathDuel& duel = context.duel;
    const KitFacts& kit = duel.sides[side].kit();
    const auto& fires_on = kit.fires_on[side == duel.attacker() ? 0 : 1];
    if (context.items_stopped[side]) {
        return;
    }
    SlotSet fired = 0;
    for (int slot = 0; slot < kit.item_count; ++slot) {
        fired |= fires_on[slot][context.number] ? slot_bit(slot) : 0;
    }
    fired &= ~duel.vitals[side].asleep;
    context.side = side;
    context.lone[side] = std::has_single_bit(fired);
    for (const HeldRule& held : duel.sides[side].rules_on(RuleEvent::trigger)) {
        fired |= applies(context, held) ? slot_bit(held.slot) : 0;
    }
    context.fired[side] = fired;
}

/// The attacker's rules run first.
void run_both_sides(DuelContext& context, RuleEvent event) {
    run_rules(context, context.duel.attacker(), event);
    run_rules(context, 1 - context.duel.attacker(), event);
}

const Trait* catching_trick(DuelContext& context) {
    context.side = 1 - context.duel.chooser;
    const DuelSide& rival = context.duel.sides[context.side];
    for (const RuleEvent event : {RuleEvent::before_hit, RuleEvent::fire, RuleEvent::after_hit, RuleEvent::round_end}) {
        // A miss has no attack to change, and nothing follows a finishing hit.
        if (event <= RuleEvent::fire ? band_of(context.number) == Band::miss : context.resolver->over()) {
            continue;
        }
        for (const HeldRule& held : rival.rules_on(event)) {
            const bool is_trick = !is_item_slot(held.slot) && !held.rule->any_round;
            if (is_trick && !held.rule->conditions.empty() && applies(context, held)) {
                return &rival.trait_in(held.slot);
            }
        }
    }
    return nullptr;
}

void end_round(DuelContext& context) {
    const BreathDuel& duel = context.duel;
    CombatResolver& resolver = *context.resolver;
    run_both_sides(context, RuleEvent::round_end);
    // A creature never attacks, so it burns after each of the hero's.
    const int burning = duel.puzzle ? 1 : duel.attacker();
    if (resolver.of(burning).burn > 0) {
        resolver.begin(CombatEvent::Cause::burn, 1 - burning);
        resolver.damage(burning, resolver.of(burning).burn);
    }
    if (duel.puzzle && duel.round == puzzle_rounds && bite_of(resolver.vitals()) > 0) {
        resolver.begin(CombatEvent::Cause::bite, 1);
        resolver.damage(0, bite_of(resolver.vitals()));
    }
}

Outcome settle(const BreathDuel& duel, int number, RoundResult* record) {
    const int attacker = duel.attacker();
    CombatResolver resolver{duel, record != nullptr ? &record->events : nullptr};
    DuelContext context{
        .duel = duel, .resolver = &resolver, .number = number, .breath_paid = blow_cost(duel, number).value_or(0)};
    resolver.pay_for_blow(context.breath_paid);
    resolver.open_attack(number);
    run_both_sides(context, RuleEvent::before_hit);
    find_fired(context, 0);
    find_fired(context, 1);
    run_both_sides(context, RuleEvent::fire);
    context.hit = resolver.land_attack(number);
    if (record != nullptr) {
        const auto shown = static_cast<int>(std::min<std::int64_t>(context.hit, max_points));
        record->table = {duel.round, attacker, number, band_of(number), shown, resolver.of(1 - attacker).energy};
        record->sum = resolver.sum();
        record->table_index = record->events.size() - 1;
        record->fired = context.fired;
        record->parried = duel.parries(number);
        record->caught_by = catching_trick(context);
    }
    run_both_sides(context, RuleEvent::after_hit);
    end_round(context);
    return {resolver.vitals(), resolver.sum(), context.hit, context.fired};
}

/// The sum of the counters that outlast the duel.
int kept_growth(const DuelSide& side, const Vitals& vitals) {
    int growth = 0;
    for (const int slot : side.slots()) {
        growth += side.trait_in(slot).keeps_counter ? vitals.counters.at(slot) : 0;
    }
    return growth;
}

} // namespace

RoundResult forecast(const BreathDuel& duel, int number) {
    RoundResult result;
    settle(duel, number, &result);
    return result;
}

Outcome outcome(const BreathDuel& duel, int number) {
    return settle(duel, number, nullptr);
}

std::optional<int> finishing_number(const BreathDuel& duel) {
    std::optional<int> best;
    std::tuple<int, int, int, int, int> best_gain;
    for (const int number : duel.chooses_last() ? numbers_in_reach(duel) : std::vector<int>{}) {
        const BothVitals after = outcome(duel, number).after;
        const Vitals& own = after.at(duel.chooser);
        const std::tuple gain{own.energy, kept_growth(duel.sides.at(duel.chooser), own), own.embers, own.breath,
                              -std::abs(steps_to(duel, number))};
        if (after.at(1 - duel.chooser).energy == 0 && (!best || gain > best_gain)) {
            best = number;
            best_gain = gain;
        }
    }
    return best;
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
