#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {
namespace {

template <CombatEvent::Kind Kind>
ActionPart boost_part(ActionPart part) {
    part.events = event_set(RuleEvent::fire);
    part.icon = Kind == CombatEvent::Kind::spark ? "spark" : "echo";
    part.ideas = idea_set(Kind == CombatEvent::Kind::spark ? Idea::spark : Idea::echo);
    part.in_duel = [](DuelContext& context, int amount, const RuleAction&) {
        const bool stores =
            is_item_slot(context.slot) && context.duel.sides[context.side].items[context.slot]->family->stores;
        context.resolver->boost(Kind, context.side, amount, stores);
    };
    return part;
}

} // namespace

/// Actions that build an attack.
void add_boosts(Parts& parts) {
    using enum CombatEvent::Kind;
    parts.actions.push_back(boost_part<spark>({.name = "spark", .amount = {1, 9'999}, .unit = Unit::ranked}));
    parts.actions.push_back(boost_part<echo>({.name = "echo", .amount = {1, 99}, .unit = Unit::ranked}));
    parts.actions.push_back(boost_part<times>({.name = "times", .amount = {2, 99}}));
}

} // namespace breath
