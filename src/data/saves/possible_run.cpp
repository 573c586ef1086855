#include <set>
#include <utility>

#include "data/saves/formats.hpp"
#include "journey/loadout.hpp"

namespace breath {
namespace {

void require_possible_objects(const Map& map) {
    Grid<char> taken{map.terrain.width, map.terrain.height, 0};
    taken[map.gate] = 1;
    for (const MapObject& object : map.objects) {
        if (!object.spent || object.is_in_the_way()) {
            const Terrain ground = map.terrain[object.at];
            require(is_open(ground) && ground != Terrain::ford, "a map object off dry ground");
            require(std::exchange(taken[object.at], 1) == 0, "a map object on another, or in the doorway");
        }
    }
}

void require_way_to_gate(Map map) {
    // A creature leaves after its puzzle, however that ends.
    std::erase_if(map.objects, [](const MapObject& object) { return object.kind == MapObject::Kind::creature; });
    require(distances_from(map, map.gate)[map.hero] != unreachable, "no way to the gate");
    // Swapping an item can close the ford.
    map.ford_is_open = false;
    const Grid<int> dry_way = distances_from(map, map.gate);
    for (const MapObject& object : map.objects) {
        require(map.ford == 0 || object.spent || dry_way[object.at] != unreachable, "no way round the ford");
    }
}

void require_possible_map(const Run& run) {
    const Map& map = run.map;
    map.terrain.for_each_cell([&](Cell cell) {
        const bool inside = map.terrain.holds(cell - Cell{1, 1}) && map.terrain.holds(cell + Cell{1, 1});
        require(inside || !is_open(map.terrain[cell]), "a way off the map");
    });
    require(map.walkable(map.hero) && map.walkable(map.gate), "the hero or the gate is walled in");
    require(map.ford > 0 || !map.ford_is_open, "an open ford with no number");
    require_possible_objects(map);
    require_way_to_gate(map);
    const bool on_the_way = run.phase == Phase::explore || run.facing;
    require(on_the_way != (map.hero == map.gate), "the hero is on the wrong side of the gate");
    if (run.is_lesson() && on_the_way) {
        const auto is_uncollected_item = [](const MapObject& object) {
            return object.item != nullptr && !object.spent;
        };
        const auto available =
            std::ssize(run.satchel) + std::count_if(map.objects.begin(), map.objects.end(), is_uncollected_item);
        require(available >= std::ssize(run.content->lesson.items), "the lesson's gate would never open");
    }
}

void require_possible_facing(const Run& run) {
    if (!run.facing) {
        require(run.phase != Phase::meeting, "nobody to meet");
        return;
    }
    const MapObject& object = run.map.objects[*run.facing];
    const bool met = run.phase == Phase::meeting && object.kind == MapObject::Kind::encounter;
    require((met || run.duel) && !object.spent && run.map.seen(object.at), "facing the wrong map object");
}

void require_possible_duel(const Run& run) {
    require(run.duel.has_value() == (run.phase == Phase::duel || run.phase == Phase::lost), "a duel out of place");
    if (!run.duel) {
        require(run.energy >= min_energy, "beaten without a duel");
        return;
    }
    const auto& [hero, foe] = run.duel->vitals;
    require(hero.energy == run.energy, "another hero in the duel");
    const int landed = run.duel->face - run.duel->foe_steps;
    require(run.duel->over() || (landed >= 0 && landed <= max_roll), "the foe blew from off the track");
    require(hero.energy > 0 || foe.energy > 0, "both are beaten");
    require(run.phase != Phase::lost || hero.energy == 0, "lost, but not beaten");
}

void require_possible_fireside(const Run& run) {
    const Sitters& sitters = run.fireside.sitters;
    const bool told = run.phase == Phase::tale || run.phase == Phase::won;
    if (!told && run.phase != Phase::fireside) {
        require(sitters.empty(), "a fire out of place");
        return;
    }
    std::set<const Teller*> children;
    for (const Sitter& sitter : sitters) {
        children.insert(sitter.teller);
    }
    require(children.size() == Fireside::seats, "an empty seat, or a child in two");
    require(!told || run.teller == &winner_of(sitters), "the teller did not win the count");
}

void require_possible_charms(const Run& run) {
    require(run.charm_offer.empty() == (run.phase != Phase::charm), "a choice of charms out of place");
    const auto has_prize = [](const Path& path) { return path.charm != nullptr; };
    const bool one_to_come = run.phase == Phase::trail
                                 ? std::ranges::any_of(run.fork, has_prize)
                                 : run.phase == Phase::charm || (has_prize(run.path) && !run.has_beaten_guardian());
    require(std::ssize(run.charms) < max_charms || !one_to_come, "no room for a charm");
}

} // namespace

void require_possible(const Run& run) {
    // The satchel is left behind at the rest, so it does not count against a belt that grows there.
    require(!run.belt.empty() && next_items(run).size() <= max_carried, "too few or too many items");
    require(run.level_index > 0 || run.phase != Phase::trail, "a fork before the first level");
    require(run.fork.empty() == (run.phase != Phase::trail), "a fork out of place");
    require(run.stats.levels <= run.level_index + 1, "more levels cleared than entered");
    require_possible_charms(run);
    require_possible_facing(run);
    require_possible_duel(run);
    require_possible_fireside(run);
    if (run.phase != Phase::trail) {
        require_possible_map(run);
    }
}

} // namespace breath
