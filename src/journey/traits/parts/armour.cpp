#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Actions on the defences of their holder.
void add_armour(Parts& parts) {
    parts.actions.push_back({.name = "block",
                             .events = event_set(RuleEvent::before_hit, RuleEvent::fire),
                             .amount = {1, 100},
                             .icon = "guard",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->block(context.side, amount);
                             }});
    parts.actions.push_back(
        {.name = "shatter", .icon = "guard", .in_duel = [](DuelContext& context, int, const RuleAction&) {
             if (context.vitals(context.side).shield > 0) {
                 context.resolver->shatter(context.side);
             }
         }});
}

} // namespace breath
