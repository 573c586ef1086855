#include "journey/map/map.hpp"

namespace breath {
namespace {

constexpr Cell lantern_sight{12, 8};
constexpr Cell dark_sight{4, 3};

} // namespace

bool MapObject::is_in_the_way() const {
    if (kind == Kind::encounter) {
        return !spent || encounter->shrine;
    }
    return kind == Kind::chest || (kind == Kind::creature && !spent);
}

std::optional<int> Map::object_at(Cell cell) const {
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (objects[index].at == cell && !objects[index].spent) {
            return index;
        }
    }
    return std::nullopt;
}

bool Map::walkable(Cell cell) const {
    const auto blocks = [cell](const MapObject& object) { return object.at == cell && object.is_in_the_way(); };
    return bears(cell) && std::none_of(objects.begin(), objects.end(), blocks);
}

Grid<int> distances_from(const Map& map, Cell from) {
    Grid<int> distances{map.terrain.width, map.terrain.height, unreachable};
    Grid<char> dead_ends{map.terrain.width, map.terrain.height, 0};
    dead_ends[map.gate] = 1;
    for (const MapObject& object : map.objects) {
        if (object.is_in_the_way()) {
            dead_ends[object.at] = 1;
        }
    }
    distances[from] = 0;
    std::vector<Cell> queue(distances.values.size());
    std::size_t queued = 0;
    queue[queued++] = from;
    for (std::size_t next = 0; next < queued; ++next) {
        const Cell cell = queue[next];
        const int steps = distances[cell] + 1;
        const auto reach = [&](Cell beside) {
            if (distances.at_or(beside, 0) == unreachable && map.bears(beside)) {
                distances[beside] = steps;
                if (dead_ends[beside] == 0) {
                    queue[queued++] = beside;
                }
            }
        };
        // Unrolled, since the bots spend more time here than anywhere else.
        reach({cell.x, cell.y - 1});
        reach({cell.x, cell.y + 1});
        reach({cell.x - 1, cell.y});
        reach({cell.x + 1, cell.y});
    }
    return distances;
}

std::optional<Heading> heading_towards(const Map& map, const Grid<int>& distances, Cell from) {
    for (const Heading heading : headings) {
        const Cell beside = from + stride(heading);
        const int left = distances.at_or(beside, unreachable);
        if (left < distances[from] && (left == 0 || (map.walkable(beside) && beside != map.gate))) {
            return heading;
        }
    }
    return std::nullopt;
}

void reveal_around_hero(Map& map) {
    const Cell sight = map.oil > 0 ? lantern_sight : dark_sight;
    for (int y = -sight.y; y <= sight.y; ++y) {
        for (int x = -sight.x; x <= sight.x; ++x) {
            const Cell cell = map.hero + Cell{x, y};
            if (map.fog.at_or(cell, Fog::lifted) == Fog::thick && in_oval({x, y}, sight)) {
                map.fog[cell] = Fog::lifted;
            }
        }
    }
}

} // namespace breath
