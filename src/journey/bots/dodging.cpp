#include "journey/bots/dodging.hpp"

#include <utility>

#include "journey/map/creatures.hpp"

namespace breath {
namespace {

constexpr int steps_ahead = 6;

/// A depth-first search of the possible walks. It restores the map after each.
struct Search {
    Map& map;
    const Grid<int>& to_goal;
    /// The distance to the goal after the best walk so far. Negative if that walk arrives with steps to spare.
    int min_steps_left = unreachable;

    /// Returns the first step of a walk that beats the best so far.
    std::optional<Heading> improve(int steps) {
        std::optional<Heading> first;
        for (const bool nearer : {true, false}) {
            for (const Heading heading : headings) {
                const Cell to = map.hero + stride(heading);
                const int left = to_goal.at_or(to, unreachable);
                if ((left < to_goal[map.hero]) == nearer && left - (steps - 1) < min_steps_left &&
                    improves(to, steps)) {
                    first = heading;
                }
            }
        }
        return first;
    }

    bool improves(Cell to, int steps) {
        const std::optional<int> found = map.object_at(to);
        const bool arrives = to_goal[to] == 0;
        if ((found && map.objects[*found].kind == MapObject::Kind::creature) ||
            (!arrives && (!map.walkable(to) || to == map.gate))) {
            return false;
        }
        const std::vector<MapObject> objects = map.objects;
        const Cell from = std::exchange(map.hero, to);
        ++map.steps;
        bool better = to == map.gate || !move_creatures(map);
        if (better && (arrives || steps == 1)) {
            min_steps_left = to_goal[to] - (steps - 1);
        } else if (better) {
            better = improve(steps - 1).has_value();
        }
        --map.steps;
        map.hero = from;
        map.objects = objects;
        return better;
    }
};

} // namespace

std::optional<Heading> dodge(Map map, const Grid<int>& to_goal) {
    return Search{map, to_goal}.improve(steps_ahead);
}

} // namespace breath
