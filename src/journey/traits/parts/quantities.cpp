#include <cstdlib>

#include "journey/duel/context.hpp"
#include "journey/duel/reach.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// What an action can grow by.
void add_quantities(Parts& parts) {
    parts.quantities.push_back({.name = "other_items", .of_duel = [](const DuelContext& context) {
                                    return context.combo(context.side) - (context.has_fired() ? 1 : 0);
                                }});
    parts.quantities.push_back({.name = "silent_items", .of_duel = [](const DuelContext& context) {
                                    return context.kit().item_count - context.combo(context.side);
                                }});
    parts.quantities.push_back({.name = "bases", .of_duel = [](const DuelContext& context) {
                                    return context.kit().bases_of(context.number);
                                }});
    parts.quantities.push_back({.name = "kin", .of_duel = [](const DuelContext& context) {
                                    return is_item_slot(context.slot) ? context.kit().kin[context.slot] : 0;
                                }});
    parts.quantities.push_back(
        {.name = "families", .of_duel = [](const DuelContext& context) { return context.kit().family_count; }});
    parts.quantities.push_back(
        {.name = "marks", .ideas = idea_set(Idea::marks), .of_duel = [](const DuelContext& context) {
             return static_cast<int>(context.duel.sides[context.side].marks.count());
         }});
    parts.quantities.push_back(
        {.name = "embers", .ideas = idea_set(Idea::embers), .of_duel = [](const DuelContext& context) {
             return context.duel.vitals[context.side].embers;
         }});
    parts.quantities.push_back({.name = "breath", .events = events::combat, .of_duel = [](const DuelContext& context) {
                                    return context.breath_left(context.side);
                                }});
    parts.quantities.push_back({.name = "steps", .of_duel = [](const DuelContext& context) {
                                    return std::abs(steps_to(context.duel, context.number));
                                }});
    parts.quantities.push_back(
        {.name = "tens", .of_duel = [](const DuelContext& context) { return context.number / 10; }});
    parts.quantities.push_back(
        {.name = "last_digit", .of_duel = [](const DuelContext& context) { return context.number % 10; }});
    parts.quantities.push_back(
        {.name = "root", .of_duel = [](const DuelContext& context) { return square_root(context.number); }});
}

} // namespace breath
