#include <set>

#include "journey/formulas.hpp"
#include "journey/map/creatures.hpp"
#include "journey/runs.hpp"
#include "journey/trail.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

int count_of(const Map& map, MapObject::Kind kind) {
    const auto is_kind = [kind](const MapObject& object) { return object.kind == kind; };
    return static_cast<int>(std::count_if(map.objects.begin(), map.objects.end(), is_kind));
}

bool can_be_finished(const Map& map) {
    const Grid<int> distances = distances_from(map, map.hero);
    const auto in_reach = [&](const MapObject& object) { return distances[object.at] < unreachable; };
    return distances[map.gate] <= map.oil && std::all_of(map.objects.begin(), map.objects.end(), in_reach);
}

} // namespace

TEST_CASE("every map has 5 to 7 items of its bases, all within reach, and oil for the way to the gate") {
    for (int seed = 0; seed < 4'000; ++seed) {
        CAPTURE(seed);
        Run run = new_run(seed);
        run.setup.difficulty = &run.content->difficulties.back();
        run.level_index = seed % static_cast<int>(run.mode().levels.size());
        run.fork = generate_fork(run);
        enter_level(run, seed / 12 % static_cast<int>(run.fork.size()));
        std::set<const Item*> items;
        for (const MapObject& object : run.map.objects) {
            if (object.item != nullptr && run.path.bases.holds(object.item->base)) {
                items.insert(object.item);
            }
        }
        REQUIRE(std::ssize(items) == count_of(run.map, MapObject::Kind::item));
        REQUIRE(items.size() >= 5);
        REQUIRE(items.size() <= 7);
        REQUIRE(can_be_finished(run.map));
    }
}

TEST_CASE("the lesson holds its two items, and no creature") {
    for (int seed = 0; seed < 1'000; ++seed) {
        CAPTURE(seed);
        const Run run = new_run(seed, true);
        REQUIRE(count_of(run.map, MapObject::Kind::item) == 2);
        REQUIRE(count_of(run.map, MapObject::Kind::creature) == 0);
        REQUIRE(can_be_finished(run.map));
    }
}

TEST_CASE("a step burns oil, and in the dark costs energy, but never the last point") {
    Run run = run_on_a_road();
    run.map.oil = 1;
    const int energy = run.energy;
    CHECK(apply_command(run, eastward).darkness == 0);
    CHECK(run.map.oil == 0);
    CHECK(apply_command(run, eastward).darkness == dark_step_cost(run));
    CHECK(run.energy == energy - dark_step_cost(run));
    run.energy = 1;
    apply_command(run, eastward);
    CHECK(run.energy == 1);
}

TEST_CASE("a creature gives chase at half the hero's speed") {
    Run run = run_on_a_road();
    const Foe* foe = run.land().foes.front();
    run.map.objects = {{.kind = MapObject::Kind::creature, .at = {6, 0}, .foe = foe, .home = {6, 0}}};
    CHECK_FALSE(gives_chase(run.map, run.map.objects[0]));
    for (const int x : {6, 5, 5}) {
        apply_command(run, eastward);
        CHECK(run.map.objects[0].at == Cell{x, 0});
    }
    apply_command(run, eastward);
    CHECK(run.phase == Phase::duel);
    CHECK(run.facing == 0);
}

TEST_CASE("a spent map object never comes back") {
    Run run = run_on_a_road();
    const Encounter gift{.offers = {{level_action("energy", 100)}}};
    run.map.objects = {
        {.kind = MapObject::Kind::item, .at = {1, 0}, .item = &run.content->items.front()},
        {.kind = MapObject::Kind::oil, .at = {2, 0}},
        {.kind = MapObject::Kind::encounter, .at = {3, 0}, .encounter = &gift},
        {.kind = MapObject::Kind::creature, .at = {4, 0}, .foe = run.land().foes.front(), .home = {4, 0}}};
    run.power = 9'000;
    const Run before = run;
    while (run.map.hero.x < 5) {
        if (run.phase == Phase::duel) {
            win_duel(run);
        } else {
            apply_command(run, run.phase == Phase::meeting ? Command{Accept{0}} : Command{eastward});
        }
    }
    CHECK(run.satchel.size() == 1);
    CHECK(run.map.oil > before.map.oil);
    CHECK(run.energy > before.energy);
    CHECK(run.power > before.power);

    const Run after_first_pass = run;
    for (int step = 0; step < 40; ++step) {
        CHECK_FALSE(apply_command(run, Walk{step / 5 % 2 == 0 ? Heading::west : Heading::east}).picked_up);
        REQUIRE(run.phase == Phase::explore);
    }
    CHECK(run.map.oil == after_first_pass.map.oil - 40);
    CHECK(run.satchel == after_first_pass.satchel);
    CHECK(run.energy == after_first_pass.energy);
    CHECK(run.power == after_first_pass.power);
}

TEST_CASE("a shrine stays where it is, but trades only once") {
    Run run = run_on_a_road();
    const Encounter shrine{.shrine = true, .offers = {{level_action("energy", -100)}, {level_action("oil", -999)}}};
    run.map.objects = {{.kind = MapObject::Kind::encounter, .at = {1, 0}, .encounter = &shrine}};
    const int energy = run.energy;
    apply_command(run, eastward);
    CHECK_FALSE(allows(run, Accept{1}));
    apply_command(run, Accept{0});
    CHECK(run.energy == energy - run.level().price);
    CHECK_FALSE(allows(run, eastward));
}

TEST_CASE("a full satchel swaps an item for the one on the hero's cell, at the gain that was shown") {
    Run run = run_on_a_road();
    const Item three{.base = 3};
    const Item five{.base = 5};
    const Item six{.base = 6};
    const Item nineteen{.base = 19};
    run.satchel = {&three, &six, &nineteen};
    run.map.objects = {{.kind = MapObject::Kind::item, .at = {1, 0}, .item = &five}};
    CHECK_FALSE(apply_command(run, eastward).picked_up);
    CHECK(best_slot(run, five) == 1);
    CHECK(tally_gain(run, five, 1) == 5 + 10);
    apply_command(run, SwapItem{1});
    CHECK(tally_of(20, run.satchel) == 78 + 19);
    CHECK(run.map.objects[0].item == &six);
}
