#include "journey/traits/parts.hpp"
#include "journey/traits/run_change.hpp"

namespace breath {
namespace {

/// The limit keeps a foe's stats within an int, however many traits multiply them.
int scaled(int percent, int by_percent) {
    return std::clamp(percent_of(percent, by_percent), 1, 10'000);
}

} // namespace

/// Actions that apply for as long as their trait is held.
void add_difficulty(Parts& parts) {
    parts.actions.push_back(
        {.name = "foe_energy",
         .events = event_set(RuleEvent::always),
         .amount = {10, 400},
         .icon = "strike",
         .in_run = [](RunChange& change, int amount) { change.foe_energy = scaled(change.foe_energy, amount); }});
    parts.actions.push_back(
        {.name = "foe_power",
         .events = event_set(RuleEvent::always),
         .amount = {10, 400},
         .icon = "weaken",
         .in_run = [](RunChange& change, int amount) { change.foe_power = scaled(change.foe_power, amount); }});
    parts.actions.push_back({.name = "spare_oil",
                             .events = event_set(RuleEvent::always),
                             .amount = {0, 999},
                             .icon = "burn",
                             .in_run = [](RunChange& change, int amount) { change.spare_oil += amount; }});
}

} // namespace breath
