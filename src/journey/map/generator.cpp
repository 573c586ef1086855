#include "journey/map/generator.hpp"

#include "journey/map/terrain.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

constexpr int columns = 4;
constexpr int rows = 3;

/// A free cell near the middle of the glade, with open cells all around it.
Cell spot_in(const Map& map, Cell glade, Random& random) {
    std::vector<Cell> spots;
    for (const bool off_path : {true, false}) {
        for (int y = -1; y <= 1; ++y) {
            for (int x = -2; x <= 2; ++x) {
                const Cell cell = glade + Cell{x, y};
                const auto crowds = [cell](const MapObject& object) { return steps_between(object.at, cell) < 3; };
                if (has_room(map.terrain, cell) && (!off_path || map.terrain[cell] == Terrain::ground) &&
                    std::none_of(map.objects.begin(), map.objects.end(), crowds)) {
                    spots.push_back(cell);
                }
            }
        }
        if (!spots.empty()) {
            return pick(spots, random);
        }
    }
    return glade;
}

std::vector<MapObject> objects_to_place(const MapSpec& spec) {
    std::vector<MapObject> objects;
    objects.reserve(spec.items.size() + spec.encounters.size() + spec.flasks);
    for (const Item* item : spec.items) {
        objects.push_back({.kind = MapObject::Kind::item, .item = item});
    }
    for (const Encounter* encounter : spec.encounters) {
        objects.push_back({.kind = MapObject::Kind::encounter, .encounter = encounter});
    }
    objects.insert(objects.end(), spec.flasks, {.kind = MapObject::Kind::oil});
    return objects;
}

void place_objects(Map& map, const MapSpec& spec, const std::vector<Cell>& glades, Random& random) {
    std::size_t next = 0;
    for (MapObject object : objects_to_place(spec)) {
        object.at = spot_in(map, glades[next++ % glades.size()], random);
        if (map.object_at(object.at)) {
            continue;
        }
        map.objects.push_back(object);
        if (object.kind == MapObject::Kind::encounter && object.encounter->shrine) {
            for (const Cell offset : {Cell{0, 0}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
                Terrain& terrain = map.terrain[object.at + offset];
                terrain = is_open(terrain) ? Terrain::paving : terrain;
            }
        }
    }
    // Creatures guard the glades, except those near the start.
    auto creature = spec.creatures.begin();
    for (const Cell glade : glades) {
        if (creature != spec.creatures.end() && steps_between(glade, map.hero) > 14 && !map.object_at(glade)) {
            map.objects.push_back({.kind = MapObject::Kind::creature, .at = glade, .foe = *creature++, .home = glade});
        }
    }
}

} // namespace

Map generate_map(const MapSpec& spec, Random& random) {
    Landscape landscape = generate_landscape(columns, spec.lesson ? 1 : rows, random);
    Map map{.fog = {landscape.terrain.width, landscape.terrain.height, Fog::thick},
            .hero = landscape.start,
            .gate = landscape.gate};
    map.terrain = std::move(landscape.terrain);
    place_objects(map, spec, spec.lesson ? landscape.glades : shuffled(landscape.glades, random), random);
    const Grid<int> distances = distances_from(map, map.hero);
    map.terrain.for_each_cell([&](Cell cell) {
        if (is_open(map.terrain[cell]) && distances[cell] == unreachable) {
            map.terrain[cell] = Terrain::thicket;
        }
    });
    map.oil = map.full_oil = distances[map.gate] + spec.spare_oil;
    map.creature_rng = Random{random.next()};
    reveal_around_hero(map);
    return map;
}

} // namespace breath
