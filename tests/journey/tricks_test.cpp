#include "journey/duel_fixture.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE_METHOD(DuelFixture, "a trick is played on its beat, as announced") {
    tricks = {trick_of("..x", "{ on = 'rival_blow', do = [{ step_cost = 2 }] }")};
    start({1, 1, 1, 1, 1, 1, 1});
    const BreathDuel first = duel;
    for (int round = 1; round <= 7; ++round) {
        CHECK((duel.in_play[1] != 0) == (round % 3 == 0));
        CHECK(in_play_at(first, 1, round) == duel.in_play[1]);
        keep_roll();
    }
}

TEST_CASE_METHOD(DuelFixture, "a hushed trick is not announced") {
    tricks = {trick_of(".x", "{ on = 'rival_blow', do = [{ step_cost = 2 }] }")};
    vitals[1].hushed = 1;
    start({1});
    CHECK(in_play_at(duel, 1, 2) == 0);
    CHECK(in_play_at(duel, 1, 4) != 0);
}

TEST_CASE_METHOD(DuelFixture, "digits are swapped only when that suits the foe") {
    tricks = {trick_of("x", "{ on = 'roll', do = ['swap_digits'] }")};
    start({84, 7});
    CHECK(duel.rolled == 84);
    CHECK(duel.face == 48);
    CHECK(face_after_roll(duel, 48) == 48);
    CHECK(face_after_roll(duel, 100) == 100);
    keep_roll();
    CHECK(duel.face == 70);
    CHECK(face_after_roll(duel, 70) == 70);
}

TEST_CASE_METHOD(DuelFixture, "the track is mirrored only when that suits the foe") {
    tricks = {trick_of("x", "{ on = 'roll', do = ['mirror'] }")};
    start({90, 10});
    CHECK(duel.face == 10);
    CHECK(face_after_roll(duel, 30) == 30);
    keep_roll();
    CHECK(duel.face == 90);
}

TEST_CASE_METHOD(DuelFixture, "a steal takes breath, except on a multiple of its number") {
    tricks = {trick_of("x", "{ on = 'round_end', unless = [{ multiple_of = 5 }], do = [{ take_breath = 4 }] }")};
    start({21});
    CHECK(outcome(duel, 21).after[0].breath == 4);
    CHECK(outcome(duel, 20).after[0].breath == 7);
    CHECK(outcome(duel, 27).after[0].breath == 0);
}

TEST_CASE_METHOD(DuelFixture, "an ignite scorches the odd tens") {
    tricks = {trick_of("x", "{ on = 'round_end', when = ['odd_ten'], do = [{ strike = 50 }] }")};
    start({30});
    CHECK(outcome(duel, 30).after[0].energy == 4'700);
    CHECK(outcome(duel, 29).after[0].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a swallow stops the hero's items near where the die fell") {
    tricks = {trick_of("x", "{ on = 'before_hit', when = [{ near_die = 3 }], do = ['stop_items'] }")};
    items = {item_of(7, "{ strike = 10 }")};
    start({24});
    CHECK(outcome(duel, 21).after[1].energy == 4'900);
    CHECK(outcome(duel, 28).after[1].energy == 4'870);
}

TEST_CASE_METHOD(DuelFixture, "a stamp makes each step cost more") {
    tricks = {trick_of("x", "{ on = 'rival_blow', do = [{ step_cost = 3 }] }")};
    start({50});
    CHECK(blow_cost(duel, 52) == 6);
    CHECK(numbers_in_reach(duel) == std::vector{48, 49, 50, 51, 52});
}

TEST_CASE_METHOD(DuelFixture, "a gilding is a shield that a combo shatters before the hit") {
    tricks = {trick_of("x...", "{ on = 'round_end', do = [{ guard = 12 }] },"
                               "{ on = 'fire', any_round = true, when = [{ rival_combo = 2 }], do = ['shatter'] }")};
    items = {item_of(3, "{ spark = 30 }"), item_of(5, "{ spark = 30 }")};
    start({1, 1, 27});
    keep_roll();
    keep_roll();
    CHECK(foe().shield == 600);
    CHECK(outcome(duel, 27).after[1].shield == 490);
    blow_to(30);
    CHECK(foe().shield == 0);
    CHECK(dealt() == 120);
}

TEST_CASE_METHOD(DuelFixture, "a lullaby puts the item of smallest base to sleep, except on a multiple of its number") {
    tricks = {trick_of(".x", "{ on = 'round_end', unless = [{ multiple_of = 7 }], do = ['sleep'] }")};
    items = {item_of(5, "{ strike = 10 }"), item_of(3, "{ strike = 20 }")};
    start({1, 8, 15});
    keep_roll();
    CHECK(outcome(duel, 7).after[0].asleep == 0);
    keep_roll();
    CHECK(hero().sleeps(1));
    CHECK_FALSE(hero().sleeps(0));
    keep_roll();
    CHECK(dealt() == 30);
}

TEST_CASE_METHOD(DuelFixture, "a howl strengthens the foe on odd numbers") {
    tricks = {trick_of("x", "{ on = 'round_end', when = ['odd'], do = [{ empower = 20 }] }")};
    start({21});
    CHECK(outcome(duel, 21).after[1].power == 720);
    CHECK(outcome(duel, 22).after[1].power == 600);
}

TEST_CASE_METHOD(DuelFixture, "a leap lets the die move only in strides") {
    tricks = {trick_of("x", "{ on = 'rival_blow', do = [{ leap = 3 }] }")};
    start({50});
    CHECK(numbers_in_reach(duel) == std::vector{44, 47, 50, 53, 56});
    CHECK(blow_cost(duel, 44) == 6);
}

TEST_CASE_METHOD(DuelFixture, "a knot lets the die move only the foe's way") {
    tricks = {trick_of("x", "{ on = 'rival_blow', do = ['knot'] }")};
    vitals[0].breath = 0;
    start({50, 50});
    CHECK(numbers_in_reach(duel) == std::vector{48, 49, 50});
    keep_roll();
    CHECK(numbers_in_reach(duel) == std::vector{50, 51, 52});
}

TEST_CASE_METHOD(DuelFixture, "a charge is dodged on a miss or a multiple of its number") {
    tricks = {trick_of(".x", "{ on = 'round_end', unless = ['miss', { multiple_of = 10 }], do = [{ strike = 150 }] }")};
    start({1, 18});
    keep_roll();
    CHECK(outcome(duel, 18).after[0].energy == 5'000 - 200 - 900);
    CHECK(outcome(duel, 20).after[0].energy == 5'000 - 200);
    CHECK(outcome(duel, 15).after[0].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a lure draws the die to her number, and hurts near it") {
    tricks = {trick_of("x", "{ on = 'roll', do = [{ pull = 30, towards = 50 }] },"
                            "{ on = 'round_end', when = [{ from = 47, to = 53 }], do = [{ strike = 100 }] }")};
    start({75});
    CHECK(duel.face == 50);
    CHECK(face_after_roll(duel, 95) == 65);
    CHECK(face_after_roll(duel, 0) == 30);
    CHECK(outcome(duel, 53).after[0].energy == 4'400);
    CHECK(outcome(duel, 54).after[0].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a dance heals the foe for each step blown") {
    tricks = {trick_of("x", "{ on = 'round_end', do = [{ heal = 0, plus = 1, per = 'steps' }] }")};
    vitals[1].energy = 3'000;
    start({50});
    CHECK(outcome(duel, 50).after[1].energy == 2'900);
    CHECK(outcome(duel, 48).after[1].energy == 2'960);
    CHECK(outcome(duel, 58).after[1].energy == 3'000);
}

TEST_CASE_METHOD(DuelFixture, "a toll hurts a hero who is left with too little breath") {
    tricks = {trick_of("x", "{ on = 'round_end', unless = [{ rival_breath = 5 }], do = [{ strike = 100 }] }")};
    start({50});
    CHECK(outcome(duel, 53).after[0].energy == 5'000);
    CHECK(outcome(duel, 54).after[0].energy == 4'400);
}

TEST_CASE_METHOD(DuelFixture, "a hide blocks part of a normal hit, and nothing of a lucky one") {
    tricks = {trick_of("x", "{ on = 'before_hit', when = ['normal_hit'], do = [{ block = 70 }] }")};
    items = {item_of(5, "{ echo = 1 }")};
    start({70});
    CHECK(forecast(duel, 70).table.damage == 200);
    CHECK(hit_on(70) == 60);
    CHECK(hit_on(75) == 240);
}
