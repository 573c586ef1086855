#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Actions that help their holder.
void add_support(Parts& parts) {
    parts.actions.push_back({.name = "guard",
                             .amount = {1, 500},
                             .unit = Unit::percent_of_energy,
                             .icon = "guard",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->shield(context.side, amount);
                             }});
    parts.actions.push_back({.name = "heal",
                             .amount = {1, 500},
                             .unit = Unit::percent_of_energy,
                             .icon = "heal",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->heal(context.side, amount);
                             }});
    parts.actions.push_back({.name = "empower",
                             .amount = {1, 500},
                             .unit = Unit::percent_of_power,
                             .icon = "empower",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->power(context.side, amount);
                             }});
    parts.actions.push_back({.name = "embers",
                             .events = events::firing,
                             .amount = {1, 99},
                             .icon = "ember",
                             .ideas = idea_set(Idea::embers),
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->ember(context.side, amount);
                             }});
    // Not allowed in an ability, which could otherwise pay its own cost for ever.
    parts.actions.push_back({.name = "breath",
                             .events = events::combat & ~event_set(RuleEvent::use),
                             .amount = {1, 500},
                             .icon = "breath",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->breath(context.side, amount);
                             }});
    parts.actions.push_back({.name = "tailwind",
                             .amount = {1, 500},
                             .icon = "tailwind",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->tailwind(context.side, amount);
                             }});
    parts.actions.push_back({.name = "reroll",
                             .amount = {1, 500},
                             .icon = "reroll",
                             .in_duel = [](DuelContext& context, int amount, const RuleAction&) {
                                 context.resolver->reroll(context.side, amount);
                             }});
}

} // namespace breath
