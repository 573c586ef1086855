#include "journey/trail.hpp"

#include <set>

#include "journey/duel_fixture.hpp"
#include "journey/duels.hpp"
#include "journey/goods.hpp"
#include "journey/loadout.hpp"
#include "journey/number_map.hpp"
#include "journey/runs.hpp"
#include "journey/tally.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// The first fork of the second level that offers that good, with the good's path first.
Run run_offered(Good good) {
    for (std::uint64_t seed = 0;; ++seed) {
        Run run = new_run(seed);
        run.fork = generate_fork(run, ++run.level_index);
        run.phase = Phase::trail;
        if (run.fork.front().good == good) {
            return run;
        }
    }
}

} // namespace

TEST_CASE("a fork offers two kinds of good on the same number, and a boss is never an elite") {
    std::set<Good> goods;
    for (int trial = 0; trial < 550; ++trial) {
        const Run run = new_run(trial / 11);
        const int level = 1 + trial % 11;
        const std::vector<Path> fork = generate_fork(run, level);
        REQUIRE(fork.size() == 2);
        REQUIRE(fork[0].good != fork[1].good);
        for (const Path& path : fork) {
            goods.insert(path.good);
            REQUIRE(path.number == run.mode().levels.at(level).number);
            REQUIRE(path.guardian->boss == (level % 3 == 2));
            REQUIRE_FALSE((path.guardian->boss && path.good == Good::elite));
        }
    }
    CHECK(goods == std::set{Good::family, Good::embers, Good::elite, Good::shrine, Good::spring});
}

TEST_CASE("a family's path has three of its items on the map") {
    const Run run = run_after(run_offered(Good::family), TakePath{0});
    CHECK(std::ranges::count_if(run.map.objects, [&](const MapObject& object) {
              return object.kind == MapObject::Kind::item && object.item->family == run.path.family;
          }) >= 3);
}

TEST_CASE("a path's size scales the embers, the energy and the marks that it shows and then gives") {
    const auto [size, embers, energy, marks] =
        GENERATE(table<int, int, int, int>({{100, 4, 72, 2}, {175, 7, 126, 3}, {25, 1, 18, 1}}));
    const auto offered = [size = size](Good good) {
        Run run = run_offered(good);
        run.fork[0].size = size;
        return run;
    };
    const Run spring = offered(Good::spring);
    CHECK(path_energy(spring, spring.fork[0]) == energy);
    CHECK(run_after(spring, TakePath{0}).energy == spring.energy + energy);

    Run rich = run_after(offered(Good::embers), TakePath{0});
    CHECK(path_embers(rich, rich.path) == embers);
    begin_tally(rich);
    CHECK(rich.bonus_embers == rich.content->shop.guardian_embers + embers);

    Run shrine = run_after(offered(Good::shrine), TakePath{0});
    CHECK(path_marks(shrine, shrine.path) == marks);
    begin_tally(shrine);
    CHECK(shrine.marks_left == 1 + marks);
}

TEST_CASE("each path of a fork draws its own size") {
    std::set<std::pair<int, int>> pairs;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::vector<Path> fork = generate_fork(new_run(seed, false, built_in_content()), 1);
        pairs.emplace(fork[0].size, fork[1].size);
    }
    const std::size_t sizes = built_in_content().paths.sizes.size();
    CHECK(sizes > 1);
    CHECK(pairs.size() == sizes * sizes);
}

TEST_CASE("an elite is stronger, has two tricks, and leaves its charm") {
    Run run = run_after(run_offered(Good::elite), TakePath{0});
    const Foe& foe = *run.path.guardian;
    begin_guardian_duel(run);
    CHECK(run.duel->vitals[1].energy == 300 * (foe.energy * 160 / 100) / 100);
    CHECK(run.duel->sides[1].traits == Traits{&foe.tricks.front(), &run.path.second_tricks->tricks.front()});
    run.duel->vitals[1].energy = 0;
    apply_command(run, Proceed{});
    CHECK(run.charms == Charms{run.path.charm});
}

TEST_CASE("the boss shown at the campfire, and each card of a fork, is the foe that is then met") {
    Run run = run_after(run_at(Phase::fireside, GENERATE(0, 1, 2)), StartCount{});
    const Teller teller{.boon = gift_of("{ on = 'level', do = [{ wound = 20 }, { weaken = 10 }] }")};
    run.teller = &teller;
    const Path boss = boss_path(run, run.level_index + 1);
    const Vitals boss_shown = guardian_vitals(run, boss);
    CHECK(boss_shown.energy == 4'000);
    for (int level = 3; level <= 5; ++level) {
        play_until(run, BotKind::greedy,
                   [&](const Run& now) { return now.level_index == level && now.phase == Phase::trail; });
        for (const int index : {0, 1}) {
            const Vitals shown = guardian_vitals(run, run.fork.at(index));
            Run taken = run_after(run, TakePath{index});
            begin_guardian_duel(taken);
            CHECK(taken.duel->sides[1].full_energy == shown.energy);
            CHECK(taken.duel->sides[1].initial_power == shown.power);
            CHECK((shown.energy == boss_shown.energy) == (level == 5));
            CHECK(std::ranges::count(taken.duel->sides[1].traits, &run.darer->dare) == (level == 5 ? 1 : 0));
        }
    }
}

TEST_CASE("the map of the numbers before a duel is the map of its first attack") {
    Run run = new_run(0);
    run.charms = {find_id(run.content->charms, "rooster")};
    run.marks.set(24);
    run.map.oil = 0;
    const NumberMap before = number_map(run);
    begin_guardian_duel(run);
    const NumberMap during = number_map(run);
    for (int number = 0; number <= max_roll; ++number) {
        REQUIRE(before.numbers.at(number).damage == during.numbers.at(number).damage);
    }
}

TEST_CASE("every eight drops of oil left at the gate become a breath, up to four") {
    const auto [oil, extra] = GENERATE(table<int, int>({{7, 0}, {8, 1}, {31, 3}, {99, 4}}));
    Run run = new_run(1);
    run.map.oil = oil;
    CHECK(extra_breath(run, oil) == extra);
    begin_guardian_duel(run);
    CHECK(run.duel->vitals[0].breath == 8 + extra);
}
