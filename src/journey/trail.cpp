#include "journey/trail.hpp"

#include "journey/deals.hpp"
#include "journey/finds.hpp"
#include "journey/goods.hpp"
#include "journey/loadout.hpp"
#include "journey/map/generator.hpp"
#include "journey/random_streams.hpp"
#include "journey/selection.hpp"
#include "journey/traits/parts.hpp"
#include "journey/walking.hpp"

namespace breath {
namespace {

constexpr int paths_per_fork = 2;

/// A number that the base of some item divides.
int draw_composite(Random& random, int highest) {
    const int base = random.between(min_item_base + 1, 12);
    return base * random.between(1, highest / base);
}

std::vector<MapObject> draw_ground_items(const Run& run, Random& random) {
    const Content& content = *run.content;
    const auto is_of_family = [&](const Item& item) { return item.family == run.path.family; };
    Items items = draw_items(run, run.path.good == Good::family ? content.paths.family_items : 0, random, is_of_family);
    const auto is_new = [&](const Item& item) { return !has_entry(items, &item); };
    for (const Item* item :
         draw_items(run, content.trail.items_on_map - static_cast<int>(items.size()), random, is_new)) {
        items.push_back(item);
    }
    std::vector<MapObject> objects;
    for (const Item* item : items) {
        objects.push_back({.kind = MapObject::Kind::item, .item = item});
    }
    const auto is_prize = [&](const Item& item) { return item.rarity != Rarity::common && is_new(item); };
    std::vector<const Foe*> creatures = foes_at(run, run.level_index);
    std::erase(creatures, run.path.guardian);
    for (const Item* prize : draw_items(run, 1, random, is_prize)) {
        objects.push_back({.kind = MapObject::Kind::creature, .item = prize, .foe = pick(creatures, random)});
    }
    return objects;
}

bool is_understood(const Run& run, const Encounter& encounter) {
    return std::ranges::all_of(encounter.offers, [&](const Deal& offer) {
        return std::ranges::all_of(offer, [&](const RuleAction& action) {
            return includes(run.ideas_at(run.level_index), action.part->ideas);
        });
    });
}

MapSpec map_spec_for(const Run& run, Random& random) {
    const Content& content = *run.content;
    MapSpec spec{.spare_oil = change_on(run, RuleEvent::always).spare_oil, .lesson = run.is_lesson()};
    if (spec.lesson) {
        spec.objects = {
            {.kind = MapObject::Kind::creature, .item = content.lesson.items.front(), .foe = foes_at(run, 0).back()},
            {.kind = MapObject::Kind::item, .item = content.lesson.items.back()}};
        return spec;
    }
    spec.objects = draw_ground_items(run, random);
    const auto encounters = filter(content.encounters, [&](const Encounter& it) { return is_understood(run, it); });
    if (!encounters.empty()) {
        spec.objects.push_back({.kind = MapObject::Kind::encounter, .encounter = pick(encounters, random)});
    }
    if (run.knows(Idea::embers) && !run.is_last_level() && random.between(0, 1) == 0) {
        spec.objects.push_back({.kind = MapObject::Kind::chest, .number = draw_composite(random, max_roll)});
    } else {
        spec.objects.push_back({.kind = MapObject::Kind::oil});
    }
    spec.ford = draw_composite(random, 24);
    return spec;
}

/// The goods that are of use on that level.
std::vector<Good> goods_for(const Run& run, int level_index, bool can_be_elite) {
    const IdeaSet known = run.ideas_at(level_index);
    std::vector<Good> goods{Good::family, Good::spring};
    if (level_index + 1 != std::ssize(run.mode().levels)) {
        for (const auto& [good, idea] : {std::pair{Good::embers, Idea::embers}, {Good::shrine, Idea::marks}}) {
            goods.insert(goods.end(), includes(known, idea_set(idea)) ? 1 : 0, good);
        }
    }
    goods.insert(goods.end(), can_be_elite && known == all_ideas ? 1 : 0, Good::elite);
    return goods;
}

/// Half of the time, it is the family of an item on the belt.
const Family* draw_family(const Run& run, int level_index, Random& random) {
    std::vector<const Family*> families = filter(run.content->families, [&](const Family& family) {
        return !family.plain && std::ranges::any_of(run.content->items, [&](const Item& item) {
            return item.family == &family && includes(run.ideas_at(level_index), item.needs) && can_turn_up(run, item);
        });
    });
    std::vector<const Family*> on_belt;
    for (const HeldItem& item : run.belt) {
        on_belt.insert(on_belt.end(), std::ranges::count(families, item->family), item->family);
    }
    if (random.between(0, 1) == 0 && !on_belt.empty()) {
        families = on_belt;
    }
    return families.empty() ? run.content->items.front().family : pick(families, random);
}

/// The guardians that the level's paths take in turn.
std::vector<const Foe*> draw_guardians(const Run& run, int level_index, bool has_boss, Random& random) {
    const bool only_bosses = level_index > 0 && bends_of(run).has(Bend::only_bosses);
    std::vector<const Foe*> guardians =
        only_bosses ? run.mode().land_at(level_index).bosses : foes_at(run, level_index);
    guardians = run.setup.teaching && level_index == 0 ? guardians : shuffled(guardians, random);
    if (guardians.size() > 1) {
        std::erase(guardians, run.path.guardian);
    }
    return has_boss ? std::vector{&boss_at(run, level_index)} : guardians;
}

} // namespace

Path boss_path(const Run& run, int level_index) {
    const int per_land = run.mode().levels_per_land();
    const int last = (level_index / per_land + 1) * per_land - 1;
    return {last, run.mode().level_at(last).number, &boss_at(run, last)};
}

std::vector<Path> generate_fork(const Run& run, int level_index) {
    Random random = stream_of(run.setup.seed, Stream::fork, level_index);
    const bool has_boss = boss_path(run, level_index).level_index == level_index;
    const std::vector<const Foe*> guardians = draw_guardians(run, level_index, has_boss, random);
    const int number = run.mode().level_at(level_index).number;
    if (level_index == 0) {
        return {{level_index, number, guardians.front()}};
    }
    const Charms prizes = draw_charms(run, level_index, 1, random);
    const std::vector<Good> goods =
        shuffled(goods_for(run, level_index, !guardians.front()->boss && !prizes.empty()), random);
    std::vector<Path> fork;
    for (std::size_t index = 0; index < paths_per_fork; ++index) {
        Path& path = fork.emplace_back(Path{level_index, number, guardians[index % guardians.size()], goods.at(index)});
        const bool is_elite = path.good == Good::elite;
        if (is_elite || (!path.guardian->boss && bends_of(run).has(Bend::second_trick))) {
            const auto is_other = [&](const Foe& foe) {
                return !foe.boss && &foe != path.guardian && !has_entry(run.foes_left_out, &foe);
            };
            path.second_tricks = pick(filter(run.content->foes, is_other), random);
        }
        path.charm = is_elite ? prizes.front() : nullptr;
    }
    for (Path& path : fork) {
        path.family = path.good == Good::family ? draw_family(run, level_index, random) : nullptr;
    }
    for (Path& path : fork) {
        path.size = pick(run.content->paths.sizes, random);
    }
    return fork;
}

void enter_level(Run& run, int path) {
    Random random = stream_of(run.setup.seed, Stream::level, run.level_index * paths_per_fork + path);
    run.path = run.fork.at(path);
    run.fork.clear();
    run.map = generate_map(map_spec_for(run, random), random);
    run.phase = Phase::explore;
    try_ford(run);
    take_good(run);
    apply_change(run, change_on(run, RuleEvent::level));
}

} // namespace breath
