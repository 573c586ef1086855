#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// The parts that use a trait's counter.
void add_counter(Parts& parts) {
    parts.actions.push_back({.name = "count",
                             .amount = {1, 99},
                             .icon = "empower",
                             .counts = true,
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->count(context.side, context.slot, amount);
                             }});
    parts.actions.push_back({.name = "reset",
                             .icon = "empower",
                             .counts = true,
                             .in_duel = [](DuelContext& context, int, const RuleAction&) {
                                 context.resolver->count(context.side, context.slot, -max_counter);
                             }});
    parts.conditions.push_back({.name = "counter",
                                .amount = {1, max_counter},
                                .of_duel = [](const DuelContext& context, const RuleCondition& condition) {
                                    return context.duel.vitals.at(context.side).counters.at(context.slot) >=
                                           condition.amount;
                                }});
    parts.quantities.push_back({.name = "counter", .events = events::combat, .of_duel = [](const DuelContext& context) {
                                    return context.counter();
                                }});
}

} // namespace breath
