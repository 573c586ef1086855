#include "journey/duel/reach.hpp"

#include <cstdlib>

#include "journey/duel/rule_runner.hpp"

namespace breath {

int face_after_roll(const BreathDuel& duel, int rolled) {
    DuelContext context{.duel = duel, .number = rolled};
    run_rules(context, 0, RuleEvent::roll);
    run_rules(context, 1, RuleEvent::roll);
    return context.number;
}

Traits traits_shown_at_roll(const BreathDuel& duel, int side) {
    SlotSet movers = 0;
    DuelContext context{.duel = duel, .number = duel.rolled};
    for (context.side = 0; context.side <= side && duel.face - duel.foe_steps != duel.rolled; ++context.side) {
        for (const HeldRule& held : duel.sides.at(context.side).rules_on(RuleEvent::roll)) {
            const int before = context.number;
            if (applies(context, held)) {
                run_actions(context, held);
            }
            movers |= context.side == side && context.number != before ? slot_bit(held.slot) : 0;
        }
    }
    Traits shown;
    for (const int slot : duel.sides.at(side).slots()) {
        const Trait& trait = duel.sides.at(side).trait_in(slot);
        if ((movers & slot_bit(slot)) != 0 || (trait.announced && (duel.in_play.at(side) & slot_bit(slot)) != 0)) {
            shown.push_back(&trait);
        }
    }
    return shown;
}

int steps_to(const BreathDuel& duel, int number) {
    const int steps = number - duel.face;
    const bool wraps = duel.sides[duel.chooser].kit().bends.has(Bend::wrap) && 2 * std::abs(steps) > track_length;
    return !wraps ? steps : steps > 0 ? steps - track_length : steps + track_length;
}

int free_steps(const BreathDuel& duel) {
    DuelContext context{.duel = duel, .number = duel.face};
    run_rules(context, duel.chooser, RuleEvent::blow);
    return duel.vitals.at(duel.chooser).tailwind + context.free_steps;
}

std::optional<int> breath_needed(const BreathDuel& duel, int number) {
    if (number == duel.face) {
        return 0;
    }
    if (number < 0 || number > max_roll) {
        return std::nullopt;
    }
    DuelContext context{.duel = duel, .number = number};
    run_rules(context, 1 - duel.chooser, RuleEvent::rival_blow);
    if (context.barred) {
        return std::nullopt;
    }
    return std::max(std::abs(steps_to(duel, number)) * context.step_cost - free_steps(duel), 0);
}

std::optional<int> blow_cost(const BreathDuel& duel, int number) {
    const std::optional<int> cost = breath_needed(duel, number);
    return cost && *cost <= duel.vitals.at(duel.chooser).breath ? cost : std::nullopt;
}

std::vector<int> numbers_in_reach(const BreathDuel& duel) {
    const int reach = std::min(duel.vitals.at(duel.chooser).breath + free_steps(duel), max_roll);
    std::vector<int> numbers;
    for (int steps = -reach; steps <= reach; ++steps) {
        const int number = (duel.face + steps + track_length) % track_length;
        if (steps_to(duel, number) == steps && blow_cost(duel, number)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace breath
