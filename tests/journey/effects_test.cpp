#include "journey/duel_fixture.hpp"
#include "support/catch.hpp"

using namespace breath;

// A roll of 1 is a miss that fires nothing, and so passes a turn.

TEST_CASE_METHOD(DuelFixture, "a strike is an event of its own, and needs no hit") {
    items = {item_with(5, "{ on = 'after_hit', do = [{ strike = 20 }] }")};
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

TEST_CASE_METHOD(DuelFixture, "a guard makes a share of the starting energy into a shield that absorbs later damage") {
    items = {item_of(5, "{ guard = 3 }")};
    start({5, 21});
    keep_roll();
    CHECK(hero().shield == 150);
    CHECK(keep_roll().table_event().blocked == 150);
    CHECK(hero().shield == 0);
    CHECK(taken() == 50);
}

TEST_CASE_METHOD(DuelFixture, "a heal stops at the energy that the duel began with") {
    items = {item_of(5, "{ heal = 3 }")};
    SECTION("below it") {
        play_out({1, 21, 5});
        CHECK(taken() == 50);
    }
    SECTION("at it") {
        play_out({1, 21, 5, 1, 5, 1, 5});
        CHECK(taken() == 0);
    }
}

TEST_CASE_METHOD(DuelFixture, "burns are a share of the hit, add up, and hurt after each attack of the one who burns") {
    items = {item_with(5, "{ on = 'after_hit', do = [{ burn = 25 }] }")};
    play_out({20, 1, 80, 1, 5});
    CHECK(foe().burn == 25 + 30);
    CHECK(dealt() == 100 + 25 + 120 + 55);
}

TEST_CASE_METHOD(DuelFixture, "a flare deals the whole burn at once, and leaves it burning") {
    items = {item_with(5, "{ on = 'after_hit', do = [{ burn = 20 }, 'flare'] }")};
    vitals[1].burn = 7;
    play_out({20});
    CHECK(dealt() == 100 + 27);
    CHECK(foe().burn == 27);
}

TEST_CASE_METHOD(DuelFixture, "a breath item gives breath, up to the maximum") {
    items = {item_of(5, "{ breath = 3 }")};
    start({9});
    CHECK(landing_on(5).after()[0].breath == 10);
    blow_to(5);
    CHECK(hero().breath == 8 - 4 + 3);
}

TEST_CASE_METHOD(DuelFixture, "a tailwind gives free steps in the next round only") {
    items = {item_of(5, "{ tailwind = 4 }")};
    start({5, 51});
    keep_roll();
    CHECK(blow_cost(duel, 47) == 0);
    CHECK(blow_cost(duel, 39) == 8);
    CHECK_FALSE(blow_cost(duel, 38));
    keep_roll();
    CHECK(free_steps(duel) == 0);
}

TEST_CASE_METHOD(DuelFixture, "a reroll is saved up, and rolls the die again within the round") {
    items = {item_of(5, "{ reroll = 1 }")};
    start({5, 99, 3});
    CHECK_FALSE(allows(duel, {DuelMove::Kind::reroll}));
    keep_roll();
    CHECK_FALSE(move({DuelMove::Kind::reroll}));
    CHECK(duel.round == 2);
    CHECK(duel.face == 3);
    CHECK(hero().rerolls == 0);
}

TEST_CASE_METHOD(DuelFixture, "a weaken takes a share of the rival's power, but never below half") {
    items = {item_of(5, "{ weaken = 30 }")};
    start({5, 21, 5});
    keep_roll();
    CHECK(foe().power == 420);
    CHECK(keep_roll().table.damage == 140);
    keep_roll();
    CHECK(foe().power == 300);
}

TEST_CASE_METHOD(DuelFixture, "an empower raises the power of later attacks") {
    items = {item_of(5, "{ empower = 20 }")};
    play_out({20, 1, 21});
    CHECK(hero().power == 360);
    CHECK(dealt() == 100 + 120);
}

TEST_CASE_METHOD(DuelFixture, "a hush stops only the next trick") {
    items = {item_of(5, "'hush'")};
    tricks = {trick_of(".x", "{ on = 'roll', do = ['mirror'] }")};
    start({5, 1, 1, 1});
    keep_roll();
    CHECK(duel.face == 1);
    keep_roll();
    keep_roll();
    CHECK(duel.face == 99);
}

TEST_CASE_METHOD(DuelFixture, "an item can earn embers, even with the hit that wins") {
    items = {item_with(5, "{ on = 'after_hit', do = [{ embers = 2 }] }")};
    vitals[1].energy = 200;
    play_out({20, 1, 20});
    CHECK(duel.winner() == 0);
    CHECK(hero().embers == 4);
}

TEST_CASE_METHOD(DuelFixture, "a foe's items fire on the foe's roll, and add to the foe's power") {
    foe_items = {item_of(5, "{ spark = 300 }")};
    play_out({20, 20});
    CHECK(dealt() == 100);
    CHECK(taken() == 300);
}

TEST_CASE_METHOD(DuelFixture, "nothing more happens once a side is beaten") {
    vitals[0].energy = 150;
    gifts = {gift_of("{ on = 'after_hit', roll = 'foe', do = [{ heal = 100 }, { strike = 100 }] }")};
    play_out({1, 20});
    CHECK(duel.winner() == 1);
    CHECK(dealt() == 0);
    CHECK_FALSE(allows(duel, {DuelMove::Kind::blow, duel.face}));
}
