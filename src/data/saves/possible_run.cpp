#include <set>

#include "data/saves/formats.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

void require_possible_map(const Run& run) {
    const Map& map = run.map;
    map.terrain.for_each_cell([&](Cell cell) {
        const bool inside = map.terrain.holds(cell - Cell{1, 1}) && map.terrain.holds(cell + Cell{1, 1});
        require(inside || !is_open(map.terrain[cell]), "a way off the map");
    });
    require(map.walkable(map.hero) && map.walkable(map.gate), "the hero or the gate is walled in");
    require(!map.object_at(map.gate), "something in the doorway");
    const Map bare{.terrain = map.terrain, .gate = map.gate};
    require(distances_from(bare, map.hero)[map.gate] != unreachable, "no way to the gate");
    const bool on_the_way = run.phase == Phase::explore || run.facing;
    require(on_the_way != (map.hero == map.gate), "the hero is on the wrong side of the gate");
    if (run.is_lesson() && on_the_way) {
        const auto is_uncollected_item = [](const MapObject& object) {
            return object.kind == MapObject::Kind::item && !object.spent;
        };
        const auto available =
            std::ssize(run.satchel) + std::count_if(map.objects.begin(), map.objects.end(), is_uncollected_item);
        require(available >= std::ssize(run.content->trail.lesson_items), "the lesson's gate would never open");
    }
}

void require_possible_facing(const Run& run) {
    if (!run.facing) {
        require(run.phase != Phase::meeting, "nobody to meet");
        return;
    }
    require(*run.facing < std::ssize(run.map.objects), "facing nothing");
    const MapObject& object = run.map.objects[*run.facing];
    const bool met = run.phase == Phase::meeting && object.kind == MapObject::Kind::encounter;
    const bool fought = run.duel && object.foe == run.duel->sides[1].foe;
    require((met || fought) && !object.spent && run.map.seen(object.at), "facing the wrong map object");
}

void require_possible_duel(const Run& run) {
    require(run.duel.has_value() == (run.phase == Phase::duel || run.phase == Phase::lost), "a duel out of place");
    if (!run.duel) {
        require(run.energy >= min_energy, "beaten without a duel");
        return;
    }
    const auto& [hero, foe] = run.duel->vitals;
    require(hero.energy == run.energy && run.duel->sides[0].items == carried(run), "another hero in the duel");
    require(run.facing || run.duel->sides[1].foe == run.path.guardian, "another guardian in the duel");
    require(hero.energy > 0 || foe.energy > 0, "both are beaten");
    require(run.phase != Phase::lost || hero.energy == 0, "lost, but not beaten");
}

void require_possible_fireside(const Run& run) {
    const Sitters& sitters = run.fireside.sitters;
    const bool told = run.phase == Phase::tale || run.phase == Phase::won;
    if (!told && run.phase != Phase::fireside) {
        require(sitters.empty() && run.fireside.previews.empty(), "a fire out of place");
        return;
    }
    std::set<const Teller*> children;
    for (const Sitter& sitter : sitters) {
        children.insert(sitter.teller);
    }
    require(children.size() == Fireside::seats, "an empty seat, or a child in two");
    require(!told || run.teller == &winner_of(sitters), "the teller did not win the count");
    for (const Swap& swap : run.fireside.previews) {
        require(swap.kind != Swap::Kind::none, "a preview of no swap");
    }
}

} // namespace

void require_possible(const Run& run) {
    require(!run.belt.empty() && carried(run).size() <= max_carried, "too few or too many items");
    require(run.fork.empty() == (run.phase != Phase::trail), "a fork out of place");
    require(run.stats.levels <= run.level_index + 1, "more levels cleared than entered");
    require_possible_facing(run);
    require_possible_duel(run);
    require_possible_fireside(run);
    if (run.phase != Phase::trail) {
        require_possible_map(run);
    }
}

} // namespace breath
