#include <cstdlib>

#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Conditions on the state of the duel.
void add_duel_conditions(Parts& parts) {
    parts.conditions.push_back({.name = "near_die",
                                .events = events::settling,
                                .amount = {0, max_roll},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return std::abs(context.number - context.duel.face) <= condition.amount;
                                }});
    parts.conditions.push_back({.name = "rival_breath",
                                .events = events::settling,
                                .amount = {1, max_roll},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return context.breath_left(context.rival()) >= condition.amount;
                                }});
    parts.conditions.push_back({.name = "rival_combo",
                                .events = event_set(RuleEvent::after_hit, RuleEvent::round_end),
                                .amount = {1, max_carried},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return context.combo(context.rival()) >= condition.amount;
                                }});
}

} // namespace breath
