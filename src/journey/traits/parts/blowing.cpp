#include "journey/duel/context.hpp"
#include "journey/duel/reach.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Actions that change the cost of blowing the die, or where it can go.
void add_blowing(Parts& parts) {
    parts.actions.push_back(
        {.name = "free_steps",
         .events = event_set(RuleEvent::blow),
         .amount = {1, max_roll},
         .icon = "tailwind",
         .in_duel = [](DuelContext& context, int amount, const RuleAction&) { context.free_steps += amount; }});
    parts.actions.push_back({.name = "step_cost",
                             .events = event_set(RuleEvent::rival_blow),
                             .amount = {1, max_roll},
                             .icon = "tailwind",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.step_cost = std::min(context.step_cost * amount, max_roll);
                             }});
    parts.actions.push_back({.name = "leap",
                             .events = event_set(RuleEvent::rival_blow),
                             .amount = {1, max_roll},
                             .icon = "tailwind",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.barred =
                                     context.barred || steps_to(context.duel, context.number) % amount != 0;
                             }});
    parts.actions.push_back({.name = "knot",
                             .events = event_set(RuleEvent::rival_blow),
                             .icon = "tailwind",
                             .in_duel = [](DuelContext& context, int, const RuleAction&) {
                                 const int steps = steps_to(context.duel, context.number);
                                 context.barred = context.barred || context.preferred(steps, 0) != steps;
                             }});
}

} // namespace breath
