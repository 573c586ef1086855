#include "journey/map/creatures.hpp"

#include "journey/random_streams.hpp"

namespace breath {
namespace {

constexpr int notice_steps = 4;
constexpr int roaming_steps = 3;
constexpr int leash_steps = 7;

std::vector<Cell> open_moves(const Map& map, const MapObject& creature) {
    std::vector<Cell> moves;
    for (const Heading heading : headings) {
        const Cell cell = creature.at + stride(heading);
        if (map.walkable(cell) && cell != map.gate && (cell == map.hero || !map.object_at(cell))) {
            moves.push_back(cell);
        }
    }
    return moves;
}

Cell next_cell(Map& map, const MapObject& creature) {
    const std::vector<Cell> moves = open_moves(map, creature);
    if (moves.empty()) {
        return creature.at;
    }
    const auto nearest_to = [&](Cell goal) {
        return *std::min_element(moves.begin(), moves.end(),
                                 [goal](Cell a, Cell b) { return steps_between(a, goal) < steps_between(b, goal); });
    };
    if (gives_chase(map, creature)) {
        return nearest_to(map.hero);
    }
    return steps_between(creature.at, creature.home) >= roaming_steps ? nearest_to(creature.home)
                                                                      : pick(moves, map.creature_rng);
}

} // namespace

bool gives_chase(const Map& map, const MapObject& creature) {
    return steps_between(creature.at, map.hero) <= notice_steps &&
           steps_between(creature.home, map.hero) <= leash_steps;
}

std::optional<int> move_creatures(Map& map) {
    // Creatures move at half the hero's speed, so a player who sees them coming can get away.
    if (map.steps % 2 == 1) {
        return std::nullopt;
    }
    for (int index = 0; index < std::ssize(map.objects); ++index) {
        MapObject& object = map.objects[index];
        if (object.kind == MapObject::Kind::creature && !object.spent) {
            const Cell next = next_cell(map, object);
            if (next == map.hero) {
                return index;
            }
            object.at = next;
        }
    }
    return std::nullopt;
}

} // namespace breath
