#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Actions that harm the rival.
void add_attacks(Parts& parts) {
    parts.actions.push_back({.name = "strike",
                             .amount = {1, 500},
                             .unit = Unit::percent_of_power,
                             .icon = "strike",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->damage(context.rival(), amount);
                             }});
    parts.actions.push_back({.name = "burn",
                             .events = event_set(RuleEvent::after_hit),
                             .amount = {1, 500},
                             .unit = Unit::percent_of_hit,
                             .icon = "burn",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->burn(context.rival(), amount);
                             }});
    parts.actions.push_back(
        {.name = "flare", .icon = "flare", .in_duel = [](DuelContext& context, int, const RuleAction&) {
             if (const int burn = context.vitals(context.rival()).burn; burn > 0) {
                 context.resolver->damage(context.rival(), burn);
             }
         }});
    parts.actions.push_back({.name = "weaken",
                             .amount = {1, 500},
                             .icon = "weaken",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->power(
                                     context.rival(),
                                     -percent_of(context.vitals(context.rival()).power, std::min(amount, 100)));
                             }});
    parts.actions.push_back({.name = "take_breath",
                             .amount = {1, max_roll},
                             .icon = "breath",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->breath(context.rival(), -amount);
                             }});
}

} // namespace breath
