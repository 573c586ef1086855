#include "journey/map/generator.hpp"

#include "journey/map/terrain.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

constexpr int columns = 3;
constexpr int rows = 2;

/// Puts the object on a random one of the spots that are furthest from the others, up to a distance that looks roomy.
void place_object(Map& map, MapObject object, const std::vector<Cell>& spots, Random& random) {
    constexpr int roomy = 4;
    std::vector<Cell> best;
    int best_gap = 1;
    for (const Cell cell : spots) {
        int gap = std::min({roomy, steps_between(cell, map.hero), steps_between(cell, map.gate) - 1});
        for (const MapObject& other : map.objects) {
            gap = std::min(gap, steps_between(cell, other.at));
        }
        // What stands in the way needs open ground all round it, so that it shuts no path.
        if (gap < best_gap || (object.is_in_the_way() && (gap < 3 || !has_room(map.terrain, cell)))) {
            continue;
        }
        best.resize(gap > best_gap ? 0 : best.size());
        best.push_back(cell);
        best_gap = gap;
    }
    if (!best.empty()) {
        object.at = pick(best, random);
        map.objects.push_back(object);
    }
}

void pave_round(Map& map, Cell shrine) {
    for (const Cell offset : {Cell{0, 0}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
        map.terrain[shrine + offset] = Terrain::paving;
    }
}

/// Whatever lay there would be stepped on by everyone who crosses the river.
bool is_landing(const Grid<Terrain>& terrain, Cell cell) {
    return std::ranges::any_of(headings, [&](Heading way) {
        const Terrain beside = terrain[cell + stride(way)];
        return beside == Terrain::bridge || beside == Terrain::ford;
    });
}

void place_objects(Map& map, const MapSpec& spec, const Landscape& landscape, Random& random) {
    std::vector<Cell> spots;
    map.terrain.for_each_cell([&](Cell cell) {
        const bool is_ground = map.terrain[cell] == Terrain::ground || map.terrain[cell] == Terrain::path;
        const bool in_view = cell.y >= landscape.top_row && cell.y <= landscape.bottom_row;
        // Trees to the south would hide it.
        if (is_ground && in_view && is_open(map.terrain[cell + Cell{0, 1}]) && !is_landing(map.terrain, cell)) {
            spots.push_back(cell);
        }
    });
    for (const bool in_the_way : {true, false}) {
        for (const MapObject& object : spec.objects) {
            if (object.is_in_the_way() == in_the_way) {
                place_object(map, object, spots, random);
            }
        }
    }
    for (const MapObject& object : map.objects) {
        if (object.kind == MapObject::Kind::encounter && object.encounter->shrine) {
            pave_round(map, object.at);
        }
    }
}

void place_along_the_way(Map& map, const MapSpec& spec) {
    const Grid<int> to_gate = distances_from(map, map.gate);
    const int gap = to_gate[map.hero] / std::max(static_cast<int>(spec.objects.size()), 1);
    Cell at = map.hero;
    for (MapObject object : spec.objects) {
        for (int step = 0; step < (map.objects.empty() ? 1 : gap) || map.terrain[at] == Terrain::bridge; ++step) {
            at = at + stride(heading_towards(map, to_gate, at).value());
        }
        object.at = at;
        map.objects.push_back(object);
    }
}

} // namespace

Map generate_map(const MapSpec& spec, Random& random) {
    const Landscape landscape = generate_landscape(columns, spec.lesson ? 1 : rows, random);
    Map map{.terrain = landscape.terrain,
            .fog = {landscape.terrain.width, landscape.terrain.height, Fog::thick},
            .hero = landscape.start,
            .gate = landscape.gate,
            .ford = spec.ford};
    const Grid<int> distances = distances_from(map, map.hero);
    map.terrain.for_each_cell([&](Cell cell) {
        if (map.bears(cell) && distances[cell] == unreachable) {
            map.terrain[cell] = Terrain::thicket;
        }
    });
    spec.lesson ? place_along_the_way(map, spec) : place_objects(map, spec, landscape, random);
    // The lesson's creature may bar the way, but it is gone before the first step.
    map.oil = map.full_oil = (spec.lesson ? distances : distances_from(map, map.hero))[map.gate] + spec.spare_oil;
    reveal_around_hero(map);
    return map;
}

} // namespace breath
