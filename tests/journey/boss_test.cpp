#include "journey/duel_fixture.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE_METHOD(DuelFixture, "a boss blows the die as it lands, by the fewest steps that help it most") {
    rival.breath = vitals[1].breath = 3;
    start({17, 69, 50});
    CHECK(duel.face == 15);
    CHECK(duel.foe_steps == -2);
    CHECK(foe().breath == 1);
    keep_roll();
    CHECK(duel.face == 71);
    CHECK(foe().breath == 1 + 2 - 2);
    keep_roll();
    CHECK(duel.face == 50);
    CHECK(foe().breath == 1);
}

TEST_CASE_METHOD(DuelFixture, "a boss blows the die off the hero's items, and the hero may blow it back") {
    rival.breath = vitals[1].breath = 1;
    items = {item_of(5, "{ spark = 300 }")};
    start({40});
    CHECK(duel.face == 39);
    CHECK(blow_to(40).table.damage == 200);
}

TEST_CASE_METHOD(DuelFixture, "a boss's second phase begins in the round after half its energy is gone, and lasts") {
    rival.boss = GENERATE(true, false);
    vitals[1].energy = 400;
    tricks = {trick_of("x", "{ on = 'round_end', do = [{ heal = 50 }] }")};
    tricks.front().phase = 2;
    start({20, 1, 20, 1, 1});
    keep_roll();
    keep_roll();
    CHECK(duel.phase == 1);
    keep_roll();
    CHECK(foe().energy == 200);
    keep_roll();
    CHECK(foe().energy == (rival.boss ? 400 : 200));
    CHECK(duel.phase == (rival.boss ? 2 : 1));
}

TEST_CASE_METHOD(DuelFixture, "a ten that the hero has used withers, and no item fires in it again") {
    tricks = {trick_of("x.", "{ on = 'round_end', do = ['wither'] },"
                             "{ on = 'before_hit', when = ['withered'], do = ['stop_items'] }")};
    items = {item_of(5, "{ spark = 300 }")};
    play_out({45, 55});
    CHECK(dealt() == 200);
    CHECK(hit_on(40) == 100);
    CHECK(hit_on(35) == 200);
    CHECK(hit_on(50) == 200);
}

TEST_CASE_METHOD(DuelFixture, "a dare blocks part of the hero's hit on its numbers, and is named as the cause") {
    tricks = {find_id(frozen_content().children, "maria")->dare};
    start({1});
    CHECK(hit_on(21) == 40);
    CHECK(hit_on(22) == 100);
    CHECK(landing_on(21).caught_by == &tricks.front());
    CHECK(landing_on(22).caught_by == nullptr);
    CHECK(landing_on(3).caught_by == nullptr);
    keep_roll();
    CHECK(hit_on(21) == 200);
}
