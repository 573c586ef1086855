#include <cstdlib>

#include "journey/duel/context.hpp"
#include "journey/duel/reach.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Conditions on the state of the duel.
void add_duel_conditions(Parts& parts) {
    parts.conditions.push_back({.name = "near_die",
                                .events = events::settling,
                                .amount = {0, max_roll},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return std::abs(steps_to(context.duel, context.number)) <= condition.amount;
                                }});
    parts.conditions.push_back({.name = "rival_breath",
                                .events = events::settling,
                                .amount = {1, max_roll},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return context.breath_left(context.rival()) >= condition.amount;
                                }});
    parts.conditions.push_back({.name = "rival_combo",
                                .events = events::firing,
                                .amount = {1, max_carried},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return context.combo(context.rival()) >= condition.amount;
                                }});
    parts.conditions.push_back({.name = "parry",
                                .events = events::settling,
                                .ideas = idea_set(Idea::parries),
                                .is_about_number = true,
                                .of_duel = [](const DuelContext& context, const RuleCondition&) {
                                    return context.duel.attacker() != context.side &&
                                           context.duel.parries(context.number);
                                }});
    parts.conditions.push_back({.name = "heavy",
                                // Only the foes of a run make heavy attacks.
                                .ideas = idea_set(Idea::parries, Idea::embers),
                                .of_duel = [](const DuelContext& context, const RuleCondition&) {
                                    return context.duel.is_heavy(context.duel.round);
                                }});
    parts.conditions.push_back(
        {.name = "lone",
         .events = events::firing | event_set(RuleEvent::trigger),
         .of_duel = [](const DuelContext& context, const RuleCondition&) { return context.lone[context.side]; }});
    parts.conditions.push_back(
        {.name = "still", .events = events::settling, .of_duel = [](const DuelContext& context, const RuleCondition&) {
             return context.number == context.duel.face;
         }});
    parts.conditions.push_back(
        {.name = "first_attack", .of_duel = [](const DuelContext& context, const RuleCondition&) {
             return context.duel.round == 1 + context.side;
         }});
    parts.conditions.push_back({.name = "stored", .of_duel = [](const DuelContext& context, const RuleCondition&) {
                                    return context.duel.vitals[context.side].stored != Boost{};
                                }});
    parts.conditions.push_back(
        {.name = "rival_burning", .of_duel = [](const DuelContext& context, const RuleCondition&) {
             return context.duel.vitals[context.rival()].burn > 0;
         }});
    parts.conditions.push_back({.name = "finishing",
                                .events = event_set(RuleEvent::after_hit, RuleEvent::round_end),
                                .of_duel = [](const DuelContext& context, const RuleCondition&) {
                                    return context.vitals(context.rival()).energy == 0;
                                }});
}

} // namespace breath
