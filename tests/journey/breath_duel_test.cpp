#include "journey/bots/computer_opponent.hpp"
#include "journey/duel/draft.hpp"
#include "journey/duel_fixture.hpp"
#include "journey/random_streams.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

using namespace breath;

namespace {

Draft finished_draft(std::uint64_t seed) {
    Random dealer{seed};
    Draft draft = deal_draft(frozen_content(), dealer);
    while (!draft.done()) {
        draft.take(computer_pick(draft));
    }
    return draft;
}

} // namespace

TEST_CASE_METHOD(DuelFixture, "with no item and no blow, a Breath duel is the classic duel") {
    rules.patience = 9'999;
    vitals[0].power = GENERATE(2, 31, 100, 299);
    ClassicDuel classic{{"hero", vitals[0].energy, vitals[0].power}, {"foe", vitals[1].energy, vitals[1].power}};
    start({0, 15, 16, 70, 71, 96, 97, 100});
    while (!classic.winner()) {
        const Round expected = classic.play(duel.face);
        const Round table = keep_roll().table;
        CHECK(table.attacker == expected.attacker);
        CHECK(table.band == expected.band);
        CHECK(table.damage == expected.damage);
        CHECK(table.energy_left == expected.energy_left);
    }
    CHECK(duel.winner() == classic.winner());
}

TEST_CASE("against every foe, the forecast matches the round played, and its damage follows the table") {
    const Content& content = frozen_content();
    Random random{7};
    for (const Foe& foe : content.foes) {
        for (const Hero& hero : content.heroes) {
            Items items = shuffled(pointers_to(content.items), random);
            items.resize(8);
            Dice dice{random.next()};
            const DuelSide own{
                .items = held(items), .traits = pointers_to(hero.gifts), .max_breath = 10, .hero = &hero};
            const DuelSide other{.items = held(foe.items),
                                 .traits = pointers_to(foe.tricks),
                                 .max_breath = foe.breath,
                                 .heavy = foe.heavy,
                                 .foe = &foe};
            const BothVitals vitals{Vitals{.energy = 900, .power = 90}, Vitals{.energy = 9'000, .power = 120}};
            BreathDuel duel = start_duel({&content.breath, {own, other}, vitals, true}, dice);
            while (!duel.winner()) {
                const BreathDuel before = duel;
                const int number = pick(numbers_in_reach(duel), random);
                const RoundResult played = play(duel, {DuelMove::Kind::blow, number}, dice).value();
                REQUIRE(played.after() == forecast(before, number).after());
                REQUIRE(played.after() == outcome(before, number).after);
                REQUIRE(played.after()[0].energy == duel.vitals[0].energy);
                REQUIRE(played.after()[1].energy == duel.vitals[1].energy);
                REQUIRE(played.sum.power == before.vitals[before.attacker()].power);
                REQUIRE(played.table.damage == attack_damage(band_of(number), played.sum.attack_power()));
            }
        }
    }
}

TEST_CASE_METHOD(DuelFixture, "breath is regained before the hero's own attacks, up to the maximum") {
    start({50, 50, 50, 50, 50, 50, 50, 50, 50});
    CHECK(hero().breath == 8);
    blow_to(53);
    CHECK(hero().breath == 5);
    blow_to(49);
    CHECK(hero().breath == 6);
    for (int round = 0; round < 6; ++round) {
        keep_roll();
    }
    CHECK(hero().breath == 10);
}

TEST_CASE_METHOD(DuelFixture, "the die cannot be blown off the track, or beyond one's breath") {
    start({2});
    CHECK(numbers_in_reach(duel) == std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
    CHECK_THROWS_AS(blow_to(-1), std::invalid_argument);
    CHECK_THROWS_AS(blow_to(11), std::invalid_argument);
    CHECK(duel.round == 1);
}

TEST_CASE_METHOD(DuelFixture, "far breath gives free steps on the hero's own roll") {
    gifts = {gift_of("{ on = 'blow', roll = 'own', do = [{ free_steps = 2 }] }")};
    start({50, 50});
    CHECK(blow_cost(duel, 52) == 0);
    CHECK(blow_cost(duel, 60) == 8);
    keep_roll();
    CHECK(blow_cost(duel, 52) == 2);
}

TEST_CASE_METHOD(DuelFixture, "a second shot starts the duel with rerolls") {
    gifts = {gift_of("{ on = 'duel_start', do = [{ reroll = 2 }] }")};
    start({1, 2, 98});
    move({DuelMove::Kind::reroll});
    move({DuelMove::Kind::reroll});
    CHECK_FALSE(allows(duel, {DuelMove::Kind::reroll}));
    CHECK(keep_roll().table.damage == 200);
}

TEST_CASE_METHOD(DuelFixture, "momentum turns a miss of either side into power and breath") {
    gifts = {gift_of("{ on = 'after_hit', when = ['miss'], do = [{ empower = 10 }, { breath = 2 }] }")};
    vitals[0].breath = 0;
    start({15, 15, 16});
    CHECK(keep_roll().after()[0].breath == 4);
    CHECK(hero().power == 330);
    keep_roll();
    keep_roll();
    CHECK(hero().power == 363);
}

TEST_CASE_METHOD(DuelFixture, "a pocket swaps the die with the stored number, at a cost in breath") {
    gifts = {gift_of("{ on = 'use', cost = 5, do = ['pocket'] }", "counter = 60")};
    start({3});
    CHECK_FALSE(move({DuelMove::Kind::ability}));
    CHECK(duel.face == 60);
    CHECK(hero().counters[max_carried] == 3);
    CHECK(hero().breath == 3);
    CHECK_FALSE(allows(duel, {DuelMove::Kind::ability}));
}

TEST_CASE_METHOD(DuelFixture,
                 "rage strengthens the foe before each attack once patience runs out, and never the hero") {
    rules.patience = 4;
    start({1, 1, 1, 1, 1, 1});
    for (const int power : {600, 600, 600, 660, 660, 726}) {
        CHECK(foe().power == power);
        CHECK(hero().power == 300);
        keep_roll();
    }
}

TEST_CASE_METHOD(DuelFixture, "weakening cannot undo rage") {
    rules.patience = 4;
    gifts = {gift_of("{ on = 'round_end', do = [{ weaken = 90 }] }")};
    start({1, 1, 1, 1, 1, 1});
    for (const int power : {600, 300, 300, 330, 330, 363}) {
        CHECK(foe().power == power);
        keep_roll();
    }
}

TEST_CASE_METHOD(DuelFixture, "a hero who stalls behind heals and guards never gains, and falls to rage") {
    gifts = {gift_of("{ on = 'blow', roll = 'own', do = [{ free_steps = 2 }] }")};
    vitals[1].energy = max_energy;
    items = {in_family("guard", item_of(3, "{ heal = 12 }")), in_family("guard", item_of(4, "{ guard = 12 }")),
             in_family("guard", item_of(5, "{ weaken = 10 }"))};
    start({});
    while (!duel.winner()) {
        const std::vector<int> numbers = numbers_in_reach(duel);
        const auto life = [&](int number) {
            const Vitals own = outcome(duel, number).after[0];
            return own.energy + own.shield;
        };
        blow_to(*std::max_element(numbers.begin(), numbers.end(), [&](int a, int b) { return life(a) < life(b); }));
        REQUIRE(taken() >= 0);
        REQUIRE(duel.round < 1'000);
    }
    CHECK(duel.winner() == 1);
}

TEST_CASE("the second player drafts first, and then each picks twice in a row") {
    Random dealer{3};
    Draft draft = deal_draft(frozen_content(), dealer);
    std::vector<int> pickers;
    for (int index = 0; !draft.done(); ++index) {
        pickers.push_back(draft.picker());
        draft.take(index);
        CHECK_THROWS_AS(draft.take(index), std::invalid_argument);
    }
    CHECK(pickers == std::vector{1, 0, 0, 1, 1, 0});
    CHECK_THROWS_AS(draft.take(7), std::invalid_argument);
}

TEST_CASE("in a match the defender blows first, and the attacker blows last") {
    const Draft draft{.rules = &frozen_content().breath};
    Dice dice{1, {72, 50}};
    BreathDuel duel = start_draft_duel(draft, {"Ana", 500, 30}, {"Bia", 500, 30}, dice);
    duel.parry_digit = 9;
    CHECK(duel.chooser == 1);
    CHECK_FALSE(play(duel, {DuelMove::Kind::blow, 69}, dice));
    CHECK(duel.vitals[1].breath == draft.rules->start - 3);
    CHECK(duel.chooser == 0);
    CHECK(blow_cost(duel, 71) == 2);
    CHECK(forecast(duel, 69).damage_to(1) == 5);
    CHECK(play(duel, {DuelMove::Kind::blow, 71}, dice).value().table.damage == 12);
    CHECK(duel.attacker() == 1);
    CHECK(duel.chooser == 0);
}

TEST_CASE("the computer drafts and plays a duel to its end, even if the fighters have almost no power") {
    const int power = GENERATE(0, 2, 60, max_power);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Dice dice{seed};
        BreathDuel duel = start_draft_duel(finished_draft(seed), {"Ana", 200, power}, {"Bia", 200, 2}, dice);
        while (!duel.winner()) {
            play(duel, computer_move(duel), dice);
            REQUIRE(duel.round < 1'000);
        }
    }
}
