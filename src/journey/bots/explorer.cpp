#include "journey/bots/explorer.hpp"

#include <utility>

#include "journey/bots/basic_bot.hpp"
#include "journey/deals.hpp"
#include "journey/formulas.hpp"
#include "journey/tally.hpp"
#include "journey/way.hpp"

namespace breath {
namespace {

/// A step burns oil that would have become breath. In the dark it costs energy.
constexpr double step_worth = 0.006;
constexpr double dark_step_worth = 0.02;
/// Fog lifts before a cell is reached, which saves this many steps there and back.
constexpr int steps_spared_by_sight = 10;
constexpr int fog_lattice = 3;
constexpr double fog_worth = 0.02;
constexpr double fog_worth_with_room = 0.3;

struct SatchelSwap {
    int slot;
    double worth;
};

SatchelSwap best_swap(Run run, const Worth& worth, const Item& item) {
    const Items satchel = run.satchel;
    const bool full = satchel_is_full(run);
    const auto worth_in = [&](int slot) {
        run.satchel = with_item(satchel, item, slot);
        return worth(run);
    };
    const int count = static_cast<int>(satchel.size());
    const int slot = full ? best_index(count, worth_in) : count;
    return {slot, worth_in(slot)};
}

double worth_with(Run run, const Worth& worth, const MapObject& object) {
    double best = worth(run);
    if (object.item != nullptr) {
        return gate_is_open(run) ? best_swap(run, worth, *object.item).worth : best + 1;
    }
    if (object.kind == MapObject::Kind::chest && carries_divisor(run, object.number)) {
        gain_embers(run, chest_embers(run));
        return worth(run);
    }
    if (object.kind == MapObject::Kind::encounter) {
        for (const Deal& offer : object.encounter->offers) {
            best = std::max(best, worth_of_deal(run, worth, offer).value_or(best));
        }
    }
    return best;
}

/// Grows whenever a map object is revealed or spent.
int count_map_changes(const Map& map) {
    return static_cast<int>(map.objects.size() + std::ranges::count(map.objects, true, &MapObject::spent));
}

} // namespace

std::optional<double> worth_of_deal(Run run, const Worth& worth, const Deal& deal) {
    if (!can_afford(run, deal)) {
        return std::nullopt;
    }
    const int oil = run.map.oil;
    const int spare = oil - steps_between(run.map.hero, run.map.gate) * 5 / 4;
    apply_deal(run, deal);
    const int change = run.map.oil - oil;
    return worth(run) + step_worth * change - dark_step_worth * std::clamp(-change - spare, 0, std::abs(change));
}

Command Explorer::decide(const Run& seen, const Worth& worth) {
    const Map& map = seen.map;
    if (seen.level_index != level_index_) {
        *this = {};
        level_index_ = seen.level_index;
    }
    if (const auto here = map.object_at(map.hero); here && map.objects[*here].kind == MapObject::Kind::item) {
        if (const SatchelSwap swap = best_swap(seen, worth, *map.objects[*here].item); swap.worth > worth(seen)) {
            changes_ = -1;
            return SwapItem{swap.slot};
        }
    }
    const bool strayed = way_.empty() || steps_between(way_.front(), map.hero) != 1;
    if (std::exchange(changes_, count_map_changes(map)) != changes_ || strayed ||
        (!goal_was_seen_ && map.seen(way_.back()))) {
        const Cell goal = choose_goal(seen, worth);
        const std::vector<Cell> way = way_to(map, goal);
        way_.assign(way.begin(), way.end());
        goal_was_seen_ = map.seen(goal) || goal == map.gate;
    }
    const Heading heading = heading_between(map.hero, way_.front());
    way_.pop_front();
    return Walk{heading};
}

std::vector<Explorer::Goal> Explorer::goals(const Run& seen, const Worth& worth) const {
    std::vector<Goal> all;
    const double now = worth(seen);
    for (const MapObject& object : seen.map.objects) {
        if (object.spent || object.at == seen.map.hero || std::ranges::count(skipped_, object.at) > 0) {
            continue;
        }
        const int oil = object.kind == MapObject::Kind::oil ? seen.content->trail.flask_oil : 0;
        all.push_back({object.at, worth_with(seen, worth, object) - now, oil});
    }
    const double unknown = satchel_is_full(seen) ? fog_worth : fog_worth_with_room;
    for (int y = 0; y < seen.map.terrain.height; y += fog_lattice) {
        for (int x = 0; x < seen.map.terrain.width; x += fog_lattice) {
            const Cell cell{x, y};
            if (seen.map.bears(cell) && !seen.map.seen(cell) && cell != seen.map.gate && cell != seen.map.hero) {
                all.push_back({cell, unknown, steps_spared_by_sight});
            }
        }
    }
    std::erase_if(all, [](const Goal& goal) { return goal.gain <= 0 && goal.oil == 0; });
    return all;
}

Cell Explorer::choose_goal(const Run& seen, const Worth& worth) const {
    const Map& map = seen.map;
    const Grid<int> to_gate = distances_from(map, map.gate);
    const Grid<int> from_hero = distances_from(map, map.hero);
    const int gate_distance = to_gate[map.hero];
    for (const MapObject& object : map.objects) {
        // In an edited save, a creature can shut the way. It leaves after its puzzle.
        const bool is_creature = object.kind == MapObject::Kind::creature && !object.spent;
        if (gate_distance == unreachable && is_creature && from_hero[object.at] < unreachable) {
            return object.at;
        }
    }
    Cell best = map.gate;
    double best_rate = 0;
    for (const Goal& goal : goals(seen, worth)) {
        const int trip = from_hero[goal.at] + to_gate[goal.at] - goal.oil;
        const int dark_steps = std::max(trip - map.oil, 0) - std::max(gate_distance - map.oil, 0);
        const double net = goal.gain - step_worth * (trip - gate_distance) - dark_step_worth * std::max(dark_steps, 0);
        // Goals near the gate can wait, since the walk ends there anyway.
        const double effort = 2 + from_hero[goal.at] + 0.7 * (gate_distance - to_gate[goal.at]);
        if (from_hero[goal.at] < unreachable && net / (effort * effort) > best_rate) {
            best_rate = net / (effort * effort);
            best = goal.at;
        }
    }
    return best;
}

} // namespace breath
