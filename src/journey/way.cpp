#include "journey/way.hpp"

#include <algorithm>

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

} // namespace

std::vector<Cell> way_ahead(const Run& run) {
    const Grid<int> to_goal = distances_from(run.map, next_goal(run));
    std::vector<Cell> way;
    Cell at = run.map.hero;
    while (const std::optional<Heading> heading = heading_towards(run.map, to_goal, at)) {
        at = at + stride(*heading);
        way.push_back(at);
    }
    return way;
}

Heading heading_between(Cell from, Cell to) {
    return *std::find_if(headings.begin(), headings.end(), [&](Heading it) { return from + stride(it) == to; });
}

} // namespace breath
