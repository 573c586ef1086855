#include "rules/circle.hpp"

#include <stdexcept>

#include "rules/dice.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// Points at one child after another, passing over the empty seats.
CircleResult naive_circle(const std::vector<Child>& children) {
    const auto size = static_cast<int>(children.size());
    std::vector<bool> gone(size);
    CircleResult result;
    for (int caller = 0; std::ssize(result.counts) < size - 1; caller = result.counts.back().out) {
        const bool odd = children[caller].token % 2 == 1;
        Count count{caller, children[caller].token, odd ? Direction::anticlockwise : Direction::clockwise, 0, caller};
        for (int said = 1; said <= count.token; ++said) {
            do {
                count.out = (count.out + (odd ? 1 : size - 1)) % size;
            } while (gone[count.out]);
            count.first = said == 1 ? count.out : count.first;
        }
        gone[count.out] = true;
        result.counts.push_back(count);
    }
    while (gone[result.winner]) {
        ++result.winner;
    }
    return result;
}

} // namespace

TEST_CASE("The worked circle: Pedro wins") {
    const std::vector<Child> children{{"Maria", 7}, {"Pedro", 9}, {"Joao_Vitor", 5}, {"Isabel", 12}, {"Laura", 8}};
    const CircleResult result = play_circle(children);
    std::vector<std::string> leavers;
    leavers.reserve(result.counts.size());
    for (const Count& count : result.counts) {
        leavers.push_back(children[count.out].name);
    }
    CHECK(leavers == std::vector<std::string>{"Joao_Vitor", "Isabel", "Laura", "Maria"});
    CHECK(children[result.winner].name == "Pedro");
    CHECK(result.counts[0] == Count{0, 7, Direction::anticlockwise, 1, 2});
    CHECK(result.counts[2] == Count{3, 12, Direction::clockwise, 1, 4});
}

TEST_CASE("A lone child wins without a count") {
    const CircleResult result = play_circle(std::vector<Child>{{"Ana", max_token}});
    CHECK(result.counts.empty());
    CHECK(result.winner == 0);
}

TEST_CASE("A circle refuses what lies outside its limits") {
    CHECK_THROWS_AS(play_circle({}), std::invalid_argument);
    CHECK_THROWS_AS(play_circle(std::vector<Child>(max_children + 1)), std::invalid_argument);
    CHECK_THROWS_AS(play_circle(std::vector<Child>{{"Ana", 0}}), std::invalid_argument);
    CHECK_THROWS_AS(play_circle(std::vector<Child>{{"Ana", 1}, {"Bia", max_token + 1}}), std::invalid_argument);
}

TEST_CASE("Random circles match a naive child-by-child count") {
    Random random(9);
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<Child> children(trial == 0 ? max_children : random.between(1, 40));
        const int token_limit = random.between(min_token, max_token);
        for (Child& child : children) {
            child.token = random.between(min_token, token_limit);
        }
        CAPTURE(trial);
        const CircleResult expected = naive_circle(children);
        const CircleResult result = play_circle(children);
        REQUIRE(result.counts == expected.counts);
        REQUIRE(result.winner == expected.winner);
    }
}
