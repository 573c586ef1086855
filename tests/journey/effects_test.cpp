#include "journey/duel_fixture.hpp"
#include "support/catch.hpp"

using namespace breath;

// A roll of 1 is a miss that fires nothing, and so passes a turn.

TEST_CASE_METHOD(DuelFixture, "an item fires on positive multiples of its base, on the roll that it names") {
    const Turn turn = GENERATE(Turn::own, Turn::foe, Turn::any);
    items = {item_of(7, turn, "{ strike = 10 }")};
    start({1, 1});
    for (const Turn whose : {Turn::own, Turn::foe}) {
        for (int number = 0; number <= max_roll; ++number) {
            BreathDuel at_number = duel;
            at_number.face = number;
            const bool fires = number != 0 && number % 7 == 0 && (turn == whose || turn == Turn::any);
            CHECK(forecast(at_number, number).combo[0] == (fires ? 1 : 0));
        }
        keep_roll();
    }
}

TEST_CASE_METHOD(DuelFixture, "a strike adds an event of its own after the table's, even on a miss") {
    items = {item_of(5, Turn::own, "{ strike = 20 }")};
    start({20, 1, 10});
    const RoundResult hit = keep_roll();
    REQUIRE(hit.events.size() == 2);
    CHECK(hit.events[0].cause == CombatEvent::Cause::table);
    CHECK(hit.events[0].amount == 100);
    CHECK(hit.events[1].cause == CombatEvent::Cause::trait);
    CHECK(hit.events[1].amount == 60);
    keep_roll();
    keep_roll();
    CHECK(dealt() == 220);
}

TEST_CASE_METHOD(DuelFixture, "a guard raises a shield that absorbs later damage") {
    items = {item_of(5, Turn::own, "{ guard = 50 }")};
    start({5, 21});
    keep_roll();
    CHECK(hero().shield == 150);
    CHECK(keep_roll().events[0].blocked == 150);
    CHECK(hero().shield == 0);
    CHECK(taken() == 50);
}

TEST_CASE_METHOD(DuelFixture, "a heal stops at the energy that the duel began with") {
    items = {item_of(5, Turn::own, "{ heal = 50 }")};
    SECTION("below it") {
        play_out({1, 21, 5});
        CHECK(taken() == 50);
    }
    SECTION("at it") {
        play_out({1, 21, 5, 1, 5, 1, 5});
        CHECK(taken() == 0);
    }
}

TEST_CASE_METHOD(DuelFixture, "burns add up, and hurt after each attack of the one who burns") {
    items = {item_of(5, Turn::own, "{ burn = 10 }")};
    play_out({5, 1, 5, 1, 1});
    CHECK(foe().burn == 60);
    CHECK(dealt() == 30 + 60);
}

TEST_CASE_METHOD(DuelFixture, "a breath item gives breath, up to the maximum") {
    items = {item_of(5, Turn::own, "{ breath = 3 }")};
    start({9});
    SECTION("after a long blow") {
        blow_to(5);
        CHECK(hero().breath == 8 - 4 + 3);
    }
    SECTION("after a short one") {
        duel.face = 5;
        keep_roll();
        CHECK(hero().breath == 10);
    }
}

TEST_CASE_METHOD(DuelFixture, "a tailwind gives free steps in the next round only") {
    items = {item_of(5, Turn::own, "{ tailwind = 4 }")};
    start({5, 51});
    keep_roll();
    CHECK(blow_cost(duel, 47) == 0);
    CHECK(blow_cost(duel, 39) == 8);
    CHECK_FALSE(blow_cost(duel, 38));
    keep_roll();
    CHECK(free_steps(duel) == 0);
}

TEST_CASE_METHOD(DuelFixture, "a reroll is saved up, and rolls the die again within the round") {
    items = {item_of(5, Turn::own, "{ reroll = 1 }")};
    start({5, 99, 3});
    CHECK_FALSE(allows(duel, {DuelMove::Kind::reroll}));
    keep_roll();
    CHECK_FALSE(move({DuelMove::Kind::reroll}));
    CHECK(duel.round == 2);
    CHECK(duel.face == 3);
    CHECK(hero().rerolls == 0);
}

TEST_CASE_METHOD(DuelFixture, "a weaken takes a share of the rival's power, but never below half") {
    items = {item_of(5, Turn::own, "{ weaken = 30 }")};
    start({5, 21, 5});
    keep_roll();
    CHECK(foe().power == 420);
    CHECK(keep_roll().table.damage == 140);
    keep_roll();
    CHECK(foe().power == 300);
}

TEST_CASE_METHOD(DuelFixture, "an empower raises the power of later attacks") {
    items = {item_of(5, Turn::own, "{ empower = 20 }")};
    play_out({20, 1, 21});
    CHECK(hero().power == 360);
    CHECK(dealt() == 100 + 120);
}

TEST_CASE_METHOD(DuelFixture, "a drain hurts and heals by the same amount") {
    items = {item_of(5, Turn::own, "{ drain = 20 }")};
    play_out({1, 21, 5});
    CHECK(dealt() == 60);
    CHECK(taken() == 140);
}

TEST_CASE_METHOD(DuelFixture, "a hush hurts, and stops only the next trick") {
    items = {item_of(5, Turn::own, "{ strike = 10 }, 'hush'")};
    tricks = {trick_of(".x", "{ on = 'roll', do = ['mirror'] }")};
    start({5, 1, 1, 1});
    keep_roll();
    CHECK(dealt() == 30);
    CHECK(duel.face == 1);
    keep_roll();
    keep_roll();
    CHECK(duel.face == 99);
}

TEST_CASE_METHOD(DuelFixture, "thorns grow with the table's damage") {
    items = {item_of(5, Turn::foe, "{ strike = 10, plus = 50, per = 'hit' }")};
    play_out({1, 75});
    CHECK(taken() == 240);
    CHECK(dealt() == 30 + 120);
}

TEST_CASE_METHOD(DuelFixture, "a flare grows with the rival's burn, even one lit by the same number") {
    items = {item_of(5, Turn::own, "{ strike = 10, plus = 200, per = 'rival_burn' }"),
             item_of(5, Turn::own, "{ burn = 20 }")};
    play_out({5});
    CHECK(dealt() == 30 + 120);
    CHECK(foe().burn == 60);
}

TEST_CASE_METHOD(DuelFixture, "a bash grows with its owner's shield, and leaves it whole") {
    items = {item_of(5, Turn::own, "{ strike = 10, plus = 50, per = 'shield' }"),
             item_of(5, Turn::own, "{ guard = 40 }")};
    play_out({5});
    CHECK(dealt() == 30 + 60);
    CHECK(hero().shield == 120);
}

TEST_CASE_METHOD(DuelFixture, "a chorus grows with the other items that fire with it") {
    items = {item_of(4, Turn::own, "{ strike = 10, plus = 20, per = 'other_items' }"),
             item_of(3, Turn::own, "{ guard = 1 }"), item_of(6, Turn::own, "{ guard = 1 }"),
             item_of(5, Turn::own, "{ guard = 1 }")};
    start({12});
    CHECK(keep_roll().combo[0] == 3);
    CHECK(dealt() == 30 + 2 * 60);
}

TEST_CASE_METHOD(DuelFixture, "a gale grows with the breath that is left after the blow") {
    items = {item_of(10, Turn::own, "{ strike = 10, plus = 5, per = 'breath' }")};
    start({7});
    blow_to(10);
    CHECK(dealt() == 30 + 5 * 15);
}

TEST_CASE_METHOD(DuelFixture, "a foe's items fire with the foe's power") {
    foe_items = {item_of(5, Turn::own, "{ strike = 20 }")};
    play_out({5, 5});
    CHECK(taken() == 120);
}

TEST_CASE_METHOD(DuelFixture, "nothing more happens once a side is beaten") {
    vitals[0].energy = 150;
    items = {item_of(5, Turn::foe, "{ heal = 100 }"),
             item_of(5, Turn::foe, "{ strike = 100, plus = 100, per = 'hit' }")};
    play_out({1, 20});
    CHECK(duel.winner() == 1);
    CHECK(dealt() == 0);
    CHECK_FALSE(allows(duel, {DuelMove::Kind::blow, duel.face}));
}
