#include "journey/duel/puzzle.hpp"

#include "journey/duel_fixture.hpp"
#include "journey/duels.hpp"
#include "journey/runs.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// Starts the puzzle of the map's creature.
Run facing_creature(Run run) {
    const auto creature = std::ranges::find(run.map.objects, MapObject::Kind::creature, &MapObject::kind);
    REQUIRE(creature != run.map.objects.end());
    begin_puzzle(run, static_cast<int>(creature - run.map.objects.begin()));
    return run;
}

} // namespace

TEST_CASE_METHOD(DuelFixture, "a puzzle is three known attacks with no breath back, and a failed one ends in a bite") {
    duel.puzzle = PuzzleRolls{20, 70, 97};
    vitals[0].energy = GENERATE(5'000, 50);
    start({});
    CHECK(coming_faces(duel) == std::vector{70, 97});
    keep_roll();
    blow_to(71);
    CHECK(hero().breath == 5);
    CHECK(taken() == 0);
    CHECK(keep_roll().events.back().cause == CombatEvent::Cause::bite);
    CHECK(dealt() == 100 + 120 + 200);
    CHECK(hero().energy == (vitals[0].energy == 50 ? 1 : 4'800));
    CHECK(duel.over());
    CHECK_FALSE(duel.winner());
}

TEST_CASE_METHOD(DuelFixture, "a creature that falls to the third attack does not bite") {
    duel.puzzle = PuzzleRolls{20, 20, 20};
    vitals[1].energy = 300;
    play_out({20, 20, 20});
    CHECK(duel.winner() == 0);
    CHECK(taken() == 0);
}

TEST_CASE_METHOD(DuelFixture, "the coming faces of a puzzle allow for the creature's trick") {
    duel.puzzle = PuzzleRolls{84, 84, 84};
    tricks = {trick_of("..x", "{ on = 'roll', do = ['swap_digits'] }")};
    start({});
    CHECK(coming_faces(duel) == std::vector{84, 48});
}

TEST_CASE_METHOD(DuelFixture, "a puzzle's plan saves breath for the round that pays most") {
    duel.puzzle = PuzzleRolls{68, 50, 92};
    start({});
    const PuzzlePlan plan = plan_puzzle(duel);
    CHECK(plan.dealt == 100 + 100 + 200);
    CHECK(plan.numbers.back() >= 97);
}

TEST_CASE("every puzzle of a run can be solved, and leaves its prize") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Run run = new_run(seed);
        for (int level = 0; level < 12; ++level) {
            CAPTURE(seed, level);
            run.energy = 500'000;
            play_until(run, BotKind::greedy,
                       [&](const Run& now) { return now.level_index == level && now.phase == Phase::explore; });
            REQUIRE_FALSE(run.over());
            Run facing = facing_creature(run);
            const Item* prize = facing.map.objects.at(facing.facing.value()).item;
            for (const int number : plan_puzzle(*facing.duel).numbers) {
                apply_command(facing, DuelMove{DuelMove::Kind::blow, number});
            }
            REQUIRE(facing.duel->winner() == 0);
            apply_command(facing, Proceed{});
            REQUIRE(facing.satchel == Items{prize});
        }
    }
}

TEST_CASE("fleeing from a creature costs nothing but its prize, and a guardian cannot be fled") {
    Run run = facing_creature(new_run(2));
    const Run before = run;
    apply_command(run, DuelMove{DuelMove::Kind::flee});
    apply_command(run, Proceed{});
    CHECK(run.phase == Phase::explore);
    CHECK(run.energy == before.energy);
    CHECK(run.satchel.empty());
    CHECK(run.map.objects.at(before.facing.value()).spent);
    begin_guardian_duel(run);
    CHECK_FALSE(allows(run, DuelMove{DuelMove::Kind::flee}));
}
