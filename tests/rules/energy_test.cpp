#include "rules/energy.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "rules/dice.hpp"
#include "support/catch.hpp"

using namespace breath;
using Numbers = std::vector<std::int64_t>;

namespace {

Numbers naive_multiples(std::int64_t level, const Numbers& bases) {
    Numbers multiples;
    for (std::int64_t number = 1; number < level; ++number) {
        if (std::any_of(bases.begin(), bases.end(), [&](auto base) { return base != 0 && number % base == 0; })) {
            multiples.push_back(number);
        }
    }
    return multiples;
}

std::uint64_t sum_of(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

Numbers random_bases(Random& random, int max_size) {
    Numbers bases(random.between(0, max_size));
    const int max_base = random.between(1, 400);
    std::generate(bases.begin(), bases.end(), [&] { return random.between(0, max_base); });
    return bases;
}

Numbers first_primes(std::size_t count) {
    Numbers primes;
    for (std::int64_t number = 2; primes.size() < count; ++number) {
        if (std::none_of(primes.begin(), primes.end(), [&](auto prime) { return number % prime == 0; })) {
            primes.push_back(number);
        }
    }
    return primes;
}

} // namespace

TEST_CASE("Level 20 with bases 3 and 5 pays 78") {
    CHECK(level_energy(20, Numbers{3, 5}) == 78);
    CHECK(lowest_multiples(20, Numbers{3, 5}, 99) == Numbers{3, 5, 6, 9, 10, 12, 15, 18});
    CHECK(lowest_multiples(20, Numbers{3, 5}, 3) == Numbers{3, 5, 6});
}

TEST_CASE("Nothing is paid for no items, base 0, a repeat or a base from the level up") {
    CHECK(level_energy(20, {}) == 0);
    CHECK(level_energy(0, Numbers{1}) == 0);
    CHECK(level_energy(1, Numbers{1}) == 0);
    const Numbers padded{0, 3, 3, 20, 5, INT64_MAX, (std::int64_t{1} << 32) + 2};
    CHECK(level_energy(20, padded) == 78);
    CHECK(sum_of(lowest_multiples(20, padded, 99)) == 78);
}

TEST_CASE("The top level is exact") {
    CHECK(level_energy(max_level, Numbers{1}) == 499'999'999'500'000'000U);
    CHECK(level_energy(max_level, Numbers{3, 5}) == 233'333'333'166'666'668U);
    // From a sieve over the whole range.
    CHECK(level_energy(max_level, first_primes(max_items)) == 451'625'783'511'223'124U);
}

TEST_CASE("Energy refuses what lies outside its limits") {
    CHECK_THROWS_AS(level_energy(-1, {}), std::invalid_argument);
    CHECK_THROWS_AS(level_energy(max_level + 1, {}), std::invalid_argument);
    CHECK_THROWS_AS(level_energy(9, Numbers{-3}), std::invalid_argument);
    CHECK_THROWS_AS(level_energy(9, Numbers(max_items + 1, 3)), std::invalid_argument);
    CHECK_THROWS_AS(level_stones(max_stones_level + 1, {}), std::invalid_argument);
}

TEST_CASE("The energy of random levels matches a naive loop") {
    Random random(5);
    for (int trial = 0; trial < 500; ++trial) {
        const int level = random.between(0, 5'000);
        const Numbers bases = random_bases(random, max_items);
        CAPTURE(level, bases);
        const Numbers multiples = naive_multiples(level, bases);
        REQUIRE(level_energy(level, bases) == sum_of(multiples));
        REQUIRE(lowest_multiples(level, bases, level) == multiples);
    }
}

TEST_CASE("Each item's share is its own multiples, and what it adds to the items before it") {
    Random random(6);
    for (int trial = 0; trial < 300; ++trial) {
        const int level = random.between(0, 2'000);
        const Numbers bases = random_bases(random, 8);
        CAPTURE(level, bases);
        const std::vector<Share> shares = item_shares(level, bases);
        REQUIRE(shares.size() == bases.size());
        Numbers so_far;
        std::uint64_t added = 0;
        for (const Share& share : shares) {
            so_far.push_back(bases[so_far.size()]);
            added += share.added;
            const Numbers own = naive_multiples(level, {so_far.back()});
            REQUIRE(share.multiples == std::ssize(own));
            REQUIRE(share.sum == sum_of(own));
            REQUIRE(added == sum_of(naive_multiples(level, so_far)));
        }
    }
}

TEST_CASE("A stone knows which items light it") {
    const std::vector<Stone> stones = level_stones(20, Numbers{3, 0, 5});
    REQUIRE(stones.size() == 19);
    CHECK(stones.front().number == 1);
    CHECK(stones.front().items.empty());
    CHECK(stones[9].items == std::vector{2});
    CHECK(stones[14].items == std::vector{0, 2});
    CHECK(level_stones(0, Numbers{1}).empty());
}
