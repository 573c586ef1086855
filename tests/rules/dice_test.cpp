#include "rules/dice.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <stdexcept>

#include "support/catch.hpp"

using namespace breath;

namespace {

std::vector<int> rolls_of(Dice dice, std::size_t count) {
    std::vector<int> rolls(count);
    std::generate(rolls.begin(), rolls.end(), [&] { return dice.roll(); });
    return rolls;
}

} // namespace

// The expected rolls come from another SplitMix64, Java's SplittableRandom: nextLong(), unsigned, modulo 101.
TEST_CASE("A seed rolls the same on every platform") {
    CHECK(rolls_of(Dice(42), 10) == std::vector{23, 63, 43, 5, 42, 59, 93, 100, 45, 4});
    CHECK(rolls_of(Dice(0), 10) == std::vector{67, 26, 88, 12, 14, 87, 73, 81, 18, 89});
    CHECK(rolls_of(Dice(UINT64_MAX), 10) == std::vector{82, 13, 13, 51, 52, 79, 89, 79, 19, 91});
}

TEST_CASE("Given rolls come first, and then the seed starts from its beginning") {
    std::vector expected = rolls_of(Dice(7), 3);
    expected.insert(expected.begin(), {100, 0});
    CHECK(rolls_of(Dice(7, {100, 0}), 5) == expected);
}

TEST_CASE("All 101 faces come up about equally often") {
    constexpr std::size_t per_face = 2'000;
    std::array<int, max_roll + 1> seen{};
    for (const int roll : rolls_of(Dice(1), per_face * seen.size())) {
        ++seen.at(roll);
    }
    CHECK(*std::min_element(seen.begin(), seen.end()) > 1'800);
    CHECK(*std::max_element(seen.begin(), seen.end()) < 2'200);
}

TEST_CASE("A range may be one number, negative or all of int") {
    Random random(3);
    CHECK(random.between(-4, -4) == -4);
    int negatives = 0;
    for (int draw = 0; draw < 1'000; ++draw) {
        negatives += random.between(INT_MIN, INT_MAX) < 0 ? 1 : 0;
    }
    CHECK(negatives == Approx(500).margin(60));
}

TEST_CASE("Dice refuse an empty range and a roll that no face shows") {
    CHECK_THROWS_AS(Random(1).between(1, 0), std::invalid_argument);
    CHECK_THROWS_AS(Dice(1, {101}), std::invalid_argument);
    CHECK_THROWS_AS(Dice(1, {-1}), std::invalid_argument);
}
