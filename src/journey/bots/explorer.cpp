#include "journey/bots/explorer.hpp"

#include <utility>

#include "journey/bots/basic_bot.hpp"
#include "journey/bots/dodging.hpp"
#include "journey/deals.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

/// After this many steps back on one map, the bot stops dodging and accepts the duel.
constexpr int max_dodges = 16;
constexpr int threat_distance = 4;
/// Fog lifts before a cell is reached, which saves this many steps there and back.
constexpr int steps_spared_by_sight = 8;
constexpr int fog_lattice = 3;
/// Shares of the level's price.
constexpr double fog_worth = 0.25;
constexpr double fog_worth_with_room = 1.2;

struct SatchelSwap {
    int slot;
    double gain;
};

SatchelSwap best_swap(const Run& seen, Valuation& valuation, const Item& item) {
    const double now = valuation.satchel_worth(seen, seen.satchel);
    const auto gain = [&](int slot) {
        return valuation.satchel_worth(seen, with_item(seen.satchel, item, slot)) - now;
    };
    const int held = static_cast<int>(seen.satchel.size());
    const int slot = satchel_is_full(seen) ? best_index(held, gain) : held;
    return {slot, gain(slot)};
}

/// Grows whenever a map object is revealed or spent. Creatures move in and out of sight, so they count only once
/// beaten.
int count_map_changes(const Map& map, bool obstacles_only) {
    int changes = 0;
    for (const MapObject& object : map.objects) {
        if (!obstacles_only || object.kind == MapObject::Kind::encounter) {
            changes += (object.spent ? 1 : 0) + (object.kind != MapObject::Kind::creature ? 1 : 0);
        }
    }
    return changes;
}

} // namespace

Command Explorer::decide(const Run& seen, Valuation& valuation) {
    const Map& map = seen.map;
    if (seen.level_index != level_index_) {
        *this = {};
        level_index_ = seen.level_index;
        dodges_left_ = max_dodges;
        goal_ = map.hero;
    }
    if (const auto here = map.object_at(map.hero); here && map.objects[*here].kind == MapObject::Kind::item) {
        if (const SatchelSwap swap = best_swap(seen, valuation, *map.objects[*here].item); swap.gain > 0) {
            return SwapItem{swap.slot};
        }
    }
    if (map.hero == goal_) {
        skip(goal_);
    }
    const int changes = count_map_changes(map, false) + static_cast<int>(skipped_.size());
    if (changes != changes_ || (!goal_was_seen_ && map.seen(goal_))) {
        changes_ = changes;
        choose_goal(seen, valuation);
    }
    return Walk{next_heading(seen, valuation)};
}

std::vector<Explorer::Goal> Explorer::goals(const Run& seen, Valuation& valuation) const {
    std::vector<Goal> all;
    const int flask = seen.content->trail.flask_oil;
    for (const MapObject& object : seen.map.objects) {
        if (object.spent) {
            continue;
        }
        Goal& goal = all.emplace_back(Goal{object.at});
        if (object.kind == MapObject::Kind::item) {
            goal.worth = gate_is_open(seen) ? best_swap(seen, valuation, *object.item).gain : seen.level().price;
        } else if (object.kind == MapObject::Kind::oil) {
            goal = {object.at, valuation.deal_worth(seen, seen.content->trail.flask), flask};
        } else if (object.kind == MapObject::Kind::creature) {
            goal = {object.home, valuation.creature_worth(seen, *object.foe)};
        } else {
            for (const Deal& offer : object.encounter->offers) {
                goal.worth = std::max(goal.worth, can_afford(seen, offer) ? valuation.deal_worth(seen, offer) : 0);
            }
        }
    }
    const double unknown = seen.level().price * (satchel_is_full(seen) ? fog_worth : fog_worth_with_room);
    for (int y = 0; y < seen.map.terrain.height; y += fog_lattice) {
        for (int x = 0; x < seen.map.terrain.width; x += fog_lattice) {
            if (const Cell cell{x, y}; is_open(seen.map.terrain[cell]) && !seen.map.seen(cell)) {
                all.push_back({cell, unknown, steps_spared_by_sight});
            }
        }
    }
    std::erase_if(all, [&](const Goal& goal) {
        return goal.worth <= 0 || goal.at == seen.map.hero || goal.at == seen.map.gate ||
               std::find(skipped_.begin(), skipped_.end(), goal.at) != skipped_.end();
    });
    return all;
}

void Explorer::choose_goal(const Run& seen, Valuation& valuation) {
    const Map& map = seen.map;
    const int obstacles = count_map_changes(map, true);
    const bool paths_changed = std::exchange(obstacles_, obstacles) != obstacles;
    if (paths_changed) {
        to_gate_ = distances_from(map, map.gate);
    }
    const Grid<int> from_hero = distances_from(map, map.hero);
    const int gate_distance = to_gate_[map.hero];
    const Cell last_goal = std::exchange(goal_, map.gate);
    double best_rate = 0;
    for (const Goal& goal : goals(seen, valuation)) {
        const int round_trip = from_hero[goal.at] + to_gate_[goal.at];
        const int dark_steps = std::max(round_trip - map.oil - goal.oil, 0) - std::max(gate_distance - map.oil, 0);
        const double net = goal.worth - (gate_is_open(seen) ? std::max(dark_steps, 0) * dark_step_cost(seen) : 0);
        // Goals near the gate can wait, since the walk ends there anyway.
        const double effort = 4 + from_hero[goal.at] + 0.4 * (gate_distance - to_gate_[goal.at]);
        if (round_trip < unreachable && net / effort > best_rate) {
            best_rate = net / effort;
            goal_ = goal.at;
        }
    }
    goal_was_seen_ = map.seen(goal_) || goal_ == map.gate;
    if (paths_changed || goal_ != last_goal) {
        to_goal_ = goal_ == map.gate ? to_gate_ : distances_from(map, goal_);
    }
}

Heading Explorer::next_heading(const Run& seen, Valuation& valuation) {
    const Map& map = seen.map;
    const Heading straight = heading_towards(map, to_goal_, map.hero).value();
    const auto threatens = [&](const MapObject& object) {
        return object.kind == MapObject::Kind::creature && !object.spent &&
               steps_between(object.at, map.hero) <= threat_distance &&
               valuation.creature_worth(seen, *object.foe) <= 0;
    };
    if (dodges_left_ == 0 || std::none_of(map.objects.begin(), map.objects.end(), threatens)) {
        return straight;
    }
    const Heading safe = dodge(map, to_goal_).value_or(straight);
    dodges_left_ -= to_goal_[map.hero + stride(safe)] > to_goal_[map.hero] ? 1 : 0;
    return safe;
}

} // namespace breath
