#include "journey/traits/parts.hpp"
#include "journey/traits/run_change.hpp"

namespace breath {
namespace {

template <Perk Which>
ActionPart perk_part(ActionPart part) {
    part.name = perk_names.at(static_cast<std::size_t>(Which));
    part.events = event_set(RuleEvent::level);
    part.in_run = [](RunChange& change, int points) { change.perks[Which] += points; };
    return part;
}

} // namespace

/// Actions outside a duel that last until the level is left.
void add_perks(Parts& parts) {
    parts.actions.push_back(perk_part<Perk::satchel>({.amount = {1, 1}, .icon = "chorus"}));
    parts.actions.push_back(
        perk_part<Perk::discount>({.amount = {1, 45}, .icon = "ember", .ideas = idea_set(Idea::embers)}));
    parts.actions.push_back(perk_part<Perk::breath>({.amount = {-9, 9}, .icon = "breath"}));
    parts.actions.push_back(perk_part<Perk::shield>({.amount = {1, 100}, .icon = "guard"}));
    parts.actions.push_back(perk_part<Perk::rerolls>({.amount = {1, 3}, .icon = "reroll"}));
    parts.actions.push_back(perk_part<Perk::hush>({.amount = {1, 3}, .icon = "hush"}));
    parts.actions.push_back(perk_part<Perk::scorch>({.amount = {1, 25}, .icon = "burn"}));
    parts.actions.push_back(perk_part<Perk::weaken>({.amount = {1, 25}, .icon = "weaken"}));
    parts.actions.push_back(perk_part<Perk::wound>({.amount = {1, 25}, .icon = "strike"}));
}

} // namespace breath
