#include "rules/duel.hpp"

#include <stdexcept>

#include "support/catch.hpp"

using namespace breath;

namespace {

int naive_damage(int roll, int power) {
    const int percent_of_a_third = roll > 96 ? 200 : roll > 70 ? 120 : roll > 15 ? 100 : 0;
    return power * percent_of_a_third / 300;
}

} // namespace

TEST_CASE("Each band starts and ends on the right roll") {
    CHECK(band_of(0) == Band::miss);
    CHECK(band_of(15) == Band::miss);
    CHECK(band_of(16) == Band::normal);
    CHECK(band_of(70) == Band::normal);
    CHECK(band_of(71) == Band::lucky);
    CHECK(band_of(96) == Band::lucky);
    CHECK(band_of(97) == Band::critical);
    CHECK(band_of(100) == Band::critical);
    CHECK_THROWS_AS(band_of(-1), std::invalid_argument);
    CHECK_THROWS_AS(band_of(101), std::invalid_argument);
}

TEST_CASE("Damage is rounded down once, at the end") {
    CHECK(damage(Band::miss, 20) == 0);
    CHECK(damage(Band::normal, 20) == 6);
    CHECK(damage(Band::lucky, 20) == 8);
    CHECK(damage(Band::critical, 20) == 13);
    CHECK(damage(Band::critical, max_power) == 66'666);
}

TEST_CASE("The reference duel") {
    ClassicDuel duel({"nome1", 9, 10}, {"nome2", 15, 20});
    std::vector<int> energies;
    for (const int roll : {44, 80, 15, 0, 100, 97}) {
        CHECK_FALSE(duel.winner());
        energies.push_back(duel.play(roll).energy_left);
    }
    CHECK(energies == std::vector{12, 1, 12, 1, 6, 0});
    CHECK(duel.winner() == 1);
    CHECK(duel.energy(1) == 6);
    CHECK(duel.fighter(1).energy == 15);
    CHECK(duel.rounds_played() == 6);
    CHECK_THROWS_AS(duel.play(50), std::invalid_argument);
}

TEST_CASE("A duel needs fighters within the limits, one of whom can hurt") {
    CHECK_FALSE(can_finish({"a", 5, 1}, {"b", 5, 1}));
    CHECK(can_finish({"a", 5, 0}, {"b", 5, 2}));
    CHECK(damage(Band::critical, min_harmful_power) == 1);
    CHECK(damage(Band::critical, min_harmful_power - 1) == 0);

    const Fighter valid{"a", 5, 5};
    CHECK_THROWS_AS(ClassicDuel({"a", 5, 1}, {"b", 5, 0}), std::invalid_argument);
    CHECK_THROWS_AS(ClassicDuel(valid, {"b", 0, 5}), std::invalid_argument);
    CHECK_THROWS_AS(ClassicDuel(valid, {"b", max_energy + 1, 5}), std::invalid_argument);
    CHECK_THROWS_AS(ClassicDuel({"b", 5, -1}, valid), std::invalid_argument);
    CHECK_THROWS_AS(ClassicDuel({"b", 5, max_power + 1}, valid), std::invalid_argument);
    CHECK_THROWS_AS(ClassicDuel(valid, valid).energy(2), std::invalid_argument);
}

TEST_CASE("Random duels match a naive implementation") {
    Random random(11);
    for (int trial = 0; trial < 300; ++trial) {
        std::array energy{random.between(1, 200), random.between(1, 200)};
        const std::array power{random.between(2, 90), random.between(0, 90)};
        ClassicDuel duel({"a", energy[0], power[0]}, {"b", energy[1], power[1]});
        for (int number = 1; energy[0] > 0 && energy[1] > 0; ++number) {
            const int attacker = (number - 1) % 2;
            const int roll = random.between(0, 100);
            energy[1 - attacker] -= naive_damage(roll, power[attacker]);

            const Round round = duel.play(roll);
            REQUIRE(round.number == number);
            REQUIRE(round.attacker == attacker);
            REQUIRE(round.damage == naive_damage(roll, power[attacker]));
            REQUIRE(round.energy_left == std::max(0, energy[1 - attacker]));
        }
        REQUIRE(duel.winner() == (energy[0] > 0 ? 0 : 1));
    }
}
