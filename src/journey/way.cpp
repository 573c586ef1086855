#include "journey/way.hpp"

#include <algorithm>
#include <iterator>

#include "journey/formulas.hpp"

namespace breath {
namespace {

Cell next_goal(const Run& run) {
    const Map& map = run.map;
    Cell goal = map.gate;
    if (satchel_is_full(run)) {
        return goal;
    }
    const Grid<int> from_hero = distances_from(map, map.hero);
    const Grid<int> to_gate = distances_from(map, map.gate);
    int least_effort = unreachable;
    for (const MapObject& object : map.objects) {
        // The way there counts twice, so that each step towards a goal keeps it the best one.
        const int effort = 2 * from_hero[object.at] + to_gate[object.at];
        if (object.kind == MapObject::Kind::item && !object.spent && object.at != map.hero && effort < least_effort &&
            from_hero[object.at] + to_gate[object.at] <= map.oil) {
            least_effort = effort;
            goal = object.at;
        }
    }
    return goal;
}

/// Walking over an item picks it up, so the way goes round the items that have been seen, wherever it can.
Grid<int> distances_around_items(const Map& map, Cell goal) {
    Map fenced = map;
    for (const MapObject& object : map.objects) {
        if (object.kind == MapObject::Kind::item && !object.spent && map.seen(object.at) && object.at != goal &&
            object.at != map.hero) {
            fenced.terrain[object.at] = Terrain::rock;
        }
    }
    Grid<int> distances = distances_from(fenced, goal);
    return distances[map.hero] != unreachable ? distances : distances_from(map, goal);
}

} // namespace

std::vector<Cell> way_to(const Map& map, Cell goal) {
    const Grid<int> to_goal = distances_around_items(map, goal);
    std::vector<Cell> way;
    Cell at = map.hero;
    while (const std::optional<Heading> heading = heading_towards(map, to_goal, at)) {
        at = at + stride(*heading);
        way.push_back(at);
    }
    return way;
}

std::vector<Cell> way_ahead(const Run& run) {
    return way_to(run.map, next_goal(run));
}

std::vector<Rumour> rumours(const Map& map) {
    std::vector<MapObject> hidden;
    std::ranges::copy_if(map.objects, std::back_inserter(hidden), [&](const MapObject& object) {
        return object.kind == MapObject::Kind::item && !object.spent && !map.seen(object.at);
    });
    std::ranges::stable_sort(hidden, {}, [&](const MapObject& object) { return steps_between(object.at, map.hero); });
    std::vector<Rumour> all;
    for (const MapObject& object : hidden) {
        const Cell offset = object.at - map.hero;
        const Heading across = offset.x > 0 ? Heading::east : Heading::west;
        const Heading down = offset.y > 0 ? Heading::south : Heading::north;
        all.push_back({object.item->base, std::abs(offset.x) >= std::abs(offset.y) ? across : down});
    }
    return all;
}

Heading heading_between(Cell from, Cell to) {
    return *std::find_if(headings.begin(), headings.end(), [&](Heading it) { return from + stride(it) == to; });
}

} // namespace breath
