#include "journey/traits/parts.hpp"
#include "journey/traits/run_change.hpp"

namespace breath {

/// Actions outside a duel that take effect at once.
void add_supplies(Parts& parts) {
    constexpr EventSet gains = event_set(RuleEvent::level, RuleEvent::tally, RuleEvent::rest);
    parts.actions.push_back({.name = "energy",
                             .events = gains,
                             .amount = {-500, 500},
                             .unit = Unit::percent_of_price,
                             .icon = "heal",
                             .in_run = [](RunChange& change, int amount) { change.energy += amount; }});
    parts.actions.push_back({.name = "power",
                             .events = gains,
                             .amount = {-99, 99},
                             .icon = "empower",
                             .in_run = [](RunChange& change, int amount) { change.power += amount; }});
    parts.actions.push_back({.name = "embers",
                             .events = gains,
                             .amount = {-99, 99},
                             .icon = "ember",
                             .ideas = idea_set(Idea::embers),
                             .in_run = [](RunChange& change, int amount) { change.embers += amount; }});
    parts.actions.push_back({.name = "oil",
                             .events = event_set(RuleEvent::level),
                             .amount = {-200, 200},
                             .icon = "burn",
                             .in_run = [](RunChange& change, int amount) { change.oil += amount; }});
    parts.actions.push_back({.name = "reveal",
                             .events = event_set(RuleEvent::level),
                             .amount = {1, 1},
                             .icon = "flare",
                             .in_run = [](RunChange& change, int) { change.reveals = true; }});
}

} // namespace breath
