#include "journey/duel/tricks.hpp"
#include "journey/duel_fixture.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE_METHOD(DuelFixture, "a trick is played on its beat, as announced") {
    trick = {.kind = TrickKind::stamp, .beat = "..x", .amount = 2};
    start({1, 1, 1, 1, 1, 1, 1});
    const BreathDuel first = duel;
    for (int round = 1; round <= 7; ++round) {
        CHECK(duel.tricking == (round % 3 == 0));
        CHECK(trick_due(first, round) == duel.tricking);
        let_lie();
    }
}

TEST_CASE_METHOD(DuelFixture, "a hushed trick is not announced") {
    trick = {.kind = TrickKind::stamp, .beat = ".x", .amount = 2};
    vitals[1].hushed = 1;
    start({1});
    CHECK_FALSE(trick_due(duel, 2));
    CHECK(trick_due(duel, 4));
}

TEST_CASE_METHOD(DuelFixture, "digits are swapped only when that suits the foe") {
    trick = {.kind = TrickKind::swap_digits, .beat = "x"};
    start({84, 7});
    CHECK(duel.rolled == 84);
    CHECK(duel.face == 48);
    CHECK(tricked_face(duel, 48) == 48);
    CHECK(tricked_face(duel, 100) == 100);
    let_lie();
    CHECK(duel.face == 70);
    CHECK(tricked_face(duel, 70) == 70);
}

TEST_CASE_METHOD(DuelFixture, "the track is mirrored only when that suits the foe") {
    trick = {.kind = TrickKind::mirror, .beat = "x"};
    start({90, 10});
    CHECK(duel.face == 10);
    CHECK(tricked_face(duel, 30) == 30);
    let_lie();
    CHECK(duel.face == 90);
}

TEST_CASE_METHOD(DuelFixture, "a steal takes breath, except on a multiple of its number") {
    trick = {.kind = TrickKind::steal, .beat = "x", .amount = 4, .number = 5};
    start({21});
    CHECK(outcome(duel, 21)[0].breath == 4);
    CHECK(outcome(duel, 20)[0].breath == 7);
    CHECK(outcome(duel, 27)[0].breath == 0);
}

TEST_CASE_METHOD(DuelFixture, "an ignite scorches the odd tens") {
    trick = {.kind = TrickKind::ignite, .beat = "x", .percent = 50};
    start({30});
    CHECK(outcome(duel, 30)[0].energy == 4'700);
    CHECK(outcome(duel, 29)[0].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a swallow stops the hero's items near where the die fell") {
    trick = {.kind = TrickKind::swallow, .beat = "x", .amount = 3};
    items = {item_of(Effect::strike, 7, Turn::own, 10)};
    start({24});
    CHECK(outcome(duel, 21)[1].energy == 4'900);
    CHECK(outcome(duel, 28)[1].energy == 4'870);
}

TEST_CASE_METHOD(DuelFixture, "a stamp makes each step dearer") {
    trick = {.kind = TrickKind::stamp, .beat = "x", .amount = 3};
    start({50});
    CHECK(blow_cost(duel, 52) == 6);
    CHECK(numbers_in_reach(duel) == std::vector{48, 49, 50, 51, 52});
}

TEST_CASE_METHOD(DuelFixture, "a gilding is a shield that a combo shatters") {
    trick = {.kind = TrickKind::gild, .beat = "x...", .amount = 2, .percent = 100};
    items = {item_of(Effect::strike, 3, Turn::own, 10), item_of(Effect::strike, 5, Turn::own, 10)};
    start({1, 1, 12});
    let_lie();
    let_lie();
    CHECK(foe().shield == 600);
    CHECK(outcome(duel, 12)[1].shield == 570);
    blow_to(15);
    CHECK(foe().shield == 0);
    CHECK(dealt() == 60);
}

TEST_CASE_METHOD(DuelFixture, "a lullaby puts the item of smallest base to sleep, except on a multiple of its number") {
    trick = {.kind = TrickKind::sleep, .beat = ".x", .number = 7};
    items = {item_of(Effect::strike, 5, Turn::own, 10), item_of(Effect::strike, 3, Turn::own, 20)};
    start({1, 8, 15});
    let_lie();
    CHECK(outcome(duel, 7)[0].asleep == 0);
    let_lie();
    CHECK(hero().sleeps(1));
    CHECK(drowsiest_item(duel) == 0);
    let_lie();
    CHECK(dealt() == 30);
}

TEST_CASE_METHOD(DuelFixture, "a howl strengthens the foe on odd numbers") {
    trick = {.kind = TrickKind::howl, .beat = "x", .percent = 20};
    start({21});
    CHECK(outcome(duel, 21)[1].power == 720);
    CHECK(outcome(duel, 22)[1].power == 600);
}

TEST_CASE_METHOD(DuelFixture, "a leap lets the die move only in strides") {
    trick = {.kind = TrickKind::leap, .beat = "x", .amount = 3};
    start({50});
    CHECK(numbers_in_reach(duel) == std::vector{44, 47, 50, 53, 56});
    CHECK(blow_cost(duel, 44) == 6);
}

TEST_CASE_METHOD(DuelFixture, "a knot lets the die move only the foe's way") {
    trick = {.kind = TrickKind::knot, .beat = "x"};
    vitals[0].breath = 0;
    start({50, 50});
    CHECK(numbers_in_reach(duel) == std::vector{48, 49, 50});
    let_lie();
    CHECK(numbers_in_reach(duel) == std::vector{50, 51, 52});
}

TEST_CASE_METHOD(DuelFixture, "a charge is dodged on a miss or a multiple of its number") {
    trick = {.kind = TrickKind::charge, .beat = ".x", .number = 10, .percent = 150};
    start({1, 18});
    let_lie();
    CHECK(outcome(duel, 18)[0].energy == 5'000 - 200 - 900);
    CHECK(outcome(duel, 20)[0].energy == 5'000 - 200);
    CHECK(outcome(duel, 15)[0].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a lure draws the die to her number, and hurts near it") {
    trick = {.kind = TrickKind::lure, .beat = "x", .amount = 30, .number = 50, .percent = 100};
    start({75});
    CHECK(duel.face == 50);
    CHECK(tricked_face(duel, 95) == 65);
    CHECK(tricked_face(duel, 0) == 30);
    CHECK(outcome(duel, 50 + lure_radius)[0].energy == 4'400);
    CHECK(outcome(duel, 51 + lure_radius)[0].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a dance heals the foe for each step blown") {
    trick = {.kind = TrickKind::dance, .beat = "x", .percent = 5};
    start({50});
    CHECK(outcome(duel, 50)[1].energy == 4'900);
    CHECK(outcome(duel, 48)[1].energy == 4'960);
    CHECK(outcome(duel, 58)[1].energy == 5'000);
}

TEST_CASE_METHOD(DuelFixture, "a toll hurts a hero who is left with too little breath") {
    trick = {.kind = TrickKind::toll, .beat = "x", .amount = 5, .percent = 100};
    start({50});
    CHECK(outcome(duel, 53)[0].energy == 5'000);
    CHECK(outcome(duel, 54)[0].energy == 4'400);
}

TEST_CASE_METHOD(DuelFixture, "a hide shrugs off part of a normal hit and its items, and nothing of a lucky one") {
    trick = {.kind = TrickKind::hide, .beat = "x", .percent = 70};
    items = {item_of(Effect::strike, 5, Turn::own, 20)};
    start({70});
    CHECK(forecast(duel, 70).table.damage == 100);
    CHECK(outcome(duel, 70)[1].energy == 5'000 - 30 - 18);
    CHECK(outcome(duel, 75)[1].energy == 5'000 - 120 - 60);
}
