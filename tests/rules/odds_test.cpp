#include "rules/odds.hpp"

#include <stdexcept>
#include <vector>

#include "support/catch.hpp"

using namespace breath;

namespace {

/// Solves every pair of energies in turn, over all 101 rolls.
double naive_odds(const Fighter& first, const Fighter& second) {
    // The first fighter's chance, by the two energies, on its own turn and on the other's.
    std::vector own_turn(first.energy + 1, std::vector<double>(second.energy + 1));
    std::vector other_turn = own_turn;
    for (int own = 1; own <= first.energy; ++own) {
        for (int other = 1; other <= second.energy; ++other) {
            double after_own_hit = 0;
            double after_other_hit = 0;
            double own_misses = 0;
            double other_misses = 0;
            for (int roll = 0; roll <= max_roll; ++roll) {
                constexpr double face = 1.0 / 101;
                if (const int dealt = damage(band_of(roll), first.power); dealt == 0) {
                    own_misses += face;
                } else {
                    after_own_hit += face * (dealt >= other ? 1 : other_turn[own][other - dealt]);
                }
                if (const int taken = damage(band_of(roll), second.power); taken == 0) {
                    other_misses += face;
                } else {
                    after_other_hit += face * (taken >= own ? 0 : own_turn[own - taken][other]);
                }
            }
            own_turn[own][other] = (after_own_hit + own_misses * after_other_hit) / (1 - own_misses * other_misses);
            other_turn[own][other] = after_other_hit + other_misses * own_turn[own][other];
        }
    }
    return own_turn[first.energy][second.energy];
}

Approx to_ten_places(double chance) {
    return Approx(chance).epsilon(0).margin(1e-10);
}

double chance(int first_energy, int initial_power, int second_energy, int second_power) {
    return duel_odds({"a", first_energy, initial_power}, {"b", second_energy, second_power});
}

} // namespace

TEST_CASE("When one hit decides, the odds are those of who lands first") {
    CHECK(chance(1, 3, 1, 3) == to_ten_places(101.0 / (101 + 16)));
    CHECK(chance(1, max_power, 1, 3) == to_ten_places(101.0 / (101 + 16)));
    CHECK(chance(1, 2, 1, 2) == to_ten_places(101.0 / (101 + 97)));
}

TEST_CASE("A fighter who cannot hurt cannot win") {
    CHECK(chance(max_energy, 1, 1, 2) == 0);
    CHECK(chance(1, 2, max_energy, 0) == 1);
    CHECK_THROWS_AS(chance(5, 1, 5, 1), std::invalid_argument);
}

TEST_CASE("The odds of random duels match a naive solution") {
    Random random(8);
    for (int trial = 0; trial < 200; ++trial) {
        const int strongest = random.between(2, 60);
        const Fighter first{"a", random.between(1, 50), random.between(2, strongest)};
        const Fighter second{"b", random.between(1, 50), random.between(0, strongest)};
        CAPTURE(first.energy, first.power, second.energy, second.power);
        REQUIRE(duel_odds(first, second) == to_ten_places(naive_odds(first, second)));
    }
}

TEST_CASE("The odds match a naive solution where early hits are skipped") {
    CHECK(chance(320, 5, 420, 4) == to_ten_places(naive_odds({"a", 320, 5}, {"b", 420, 4})));
    CHECK(chance(900, 2, 40, 3) == to_ten_places(naive_odds({"a", 900, 2}, {"b", 40, 3})));
}

// The expected values come from following the damage attack by attack, misses included, which takes far longer.
TEST_CASE("The longest duels are still exact") {
    CHECK(chance(max_energy, 3, 75'000, 5) == to_ten_places(0.150808822542));
    CHECK(chance(max_energy, 40, 50'000, 79) == to_ten_places(0.841635309067));
    CHECK(chance(max_energy, 300, max_energy, 301) == to_ten_places(0.508900883835));
    CHECK(chance(max_energy, 9'000, max_energy, 8'000) == to_ten_places(0.882100783790));
}

TEST_CASE("Over millions of rounds, striking first is worth next to nothing") {
    const double even_duel = chance(max_energy, 2, max_energy, 2);
    CHECK(even_duel > 0.5);
    CHECK(even_duel < 0.5001);
}
