#include "journey/travel.hpp"

#include "journey/commands.hpp"
#include "journey/loadout.hpp"

namespace breath {
namespace {

std::optional<Rumour> rumour_of(const Map& map, const MapObject& object) {
    const std::vector<Rumour> heard = rumours({.fog = map.fog, .hero = map.hero, .objects = {object}});
    return heard.empty() ? std::nullopt : std::optional{heard.front()};
}

/// The way is found again at each step, since it goes round the items that come into view.
Trip walk_towards(Run& run, Cell goal) {
    const Map& map = run.map;
    const bool is_hidden = map.object_at(goal) && !map.seen(goal);
    Trip trip;
    while (run.phase == Phase::explore && !(is_hidden && map.seen(goal))) {
        const std::vector<Cell> way = way_to(map, goal);
        if (way.empty()) {
            break;
        }
        trip.way.push_back(way.front());
        const Walk step{heading_between(map.hero, way.front())};
        if (!map.walkable(way.front()) || !allows(run, step)) {
            break;
        }
        ++trip.steps;
        trip.dark_steps += map.oil == 0 ? 1 : 0;
        trip.darkness += apply_command(run, step).darkness;
    }
    trip.oil_left = map.oil;
    return trip;
}

} // namespace

std::vector<Destination> destinations(const Map& map) {
    std::vector<Destination> all{{.at = map.gate}};
    for (int index = 0; index < std::ssize(map.objects); ++index) {
        const MapObject& object = map.objects[index];
        const std::optional<Rumour> rumour = rumour_of(map, object);
        if (!object.spent && (map.seen(object.at) || rumour)) {
            all.push_back({object.at, index, rumour});
        }
    }
    std::ranges::stable_sort(all, {}, [](const Destination& it) { return it.at.x; });
    return all;
}

Trip plan_trip(Run run, Cell goal) {
    Trip trip = walk_towards(run, goal);
    trip.breath = extra_breath(run, walk_towards(run, run.map.gate).oil_left);
    return trip;
}

} // namespace breath
