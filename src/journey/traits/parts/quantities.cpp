#include <cstdlib>

#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// What an action can grow by.
void add_quantities(Parts& parts) {
    parts.quantities.push_back({.name = "hit",
                                .events = events::combat & events::settling,
                                .icon = "thorns",
                                .of_duel = [](const DuelContext& context) { return context.table_damage; }});
    parts.quantities.push_back({.name = "rival_burn", .icon = "flare", .of_duel = [](const DuelContext& context) {
                                    return context.vitals(context.rival()).burn;
                                }});
    parts.quantities.push_back({.name = "shield", .icon = "bash", .of_duel = [](const DuelContext& context) {
                                    return context.vitals(context.side).shield;
                                }});
    parts.quantities.push_back({.name = "other_items",
                                .events = events::combat & events::settling,
                                .is_count = true,
                                .icon = "chorus",
                                .of_duel = [](const DuelContext& context) {
                                    return context.combo(context.side) -
                                           (is_item_slot(context.slot) && context.has_fired() ? 1 : 0);
                                }});
    parts.quantities.push_back(
        {.name = "breath", .is_count = true, .icon = "gale", .of_duel = [](const DuelContext& context) {
             return context.vitals(context.side).breath;
         }});
    parts.quantities.push_back(
        {.name = "steps",
         .events = events::combat & events::settling,
         .is_count = true,
         .of_duel = [](const DuelContext& context) { return std::abs(context.number - context.duel.face); }});
}

} // namespace breath
