#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {
namespace {

std::optional<int> smallest_awake_item(const DuelContext& context) {
    const HeldItems& items = context.duel.sides.at(context.rival()).items;
    std::optional<int> smallest;
    for (int slot = 0; slot < std::ssize(items); ++slot) {
        if (!context.vitals(context.rival()).sleeps(slot) && (!smallest || items[slot].base < items[*smallest].base)) {
            smallest = slot;
        }
    }
    return smallest;
}

} // namespace

/// Actions that stop the rival's traits.
void add_silence(Parts& parts) {
    parts.actions.push_back(
        {.name = "hush", .icon = "hush", .in_duel = [](DuelContext& context, int, const RuleAction&) {
             if (context.duel.sides.at(context.rival()).has_beat()) {
                 context.resolver->hush(context.rival());
             }
         }});
    parts.actions.push_back(
        {.name = "sleep", .icon = "hush", .in_duel = [](DuelContext& context, int, const RuleAction&) {
             if (const std::optional<int> slot = smallest_awake_item(context)) {
                 context.resolver->sleep(context.rival(), *slot);
             }
         }});
    parts.actions.push_back({.name = "wither",
                             .events = event_set(RuleEvent::round_end),
                             .icon = "weaken",
                             .in_duel = [](DuelContext& context, int, const RuleAction&) {
                                 context.resolver->wither(context.rival(), context.number);
                             }});
    parts.conditions.push_back(
        {.name = "withered", .is_about_number = true, .of_duel = [](const DuelContext& context, const RuleCondition&) {
             return (context.duel.vitals[context.rival()].withered >> context.number / 10 & 1) != 0;
         }});
    parts.actions.push_back({.name = "stop_items",
                             .events = event_set(RuleEvent::before_hit),
                             .icon = "hush",
                             .in_duel = [](DuelContext& context, int, const RuleAction&) {
                                 context.items_stopped.at(context.rival()) = true;
                             }});
}

} // namespace breath
