#include "journey/duel_fixture.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE_METHOD(DuelFixture, "an item fires on its multiples and its family's numbers, on its holder's roll alone") {
    const auto [family, numbers] = GENERATE(table<std::string, std::vector<int>>(
        {{"plain", {20, 40, 60, 80, 100}},
         {"common", {20, 40, 60, 80, 100}},
         {"primes", {2,  3,  5,  7,  11, 13, 17, 19, 20, 23, 29, 31, 37, 40, 41,
                     43, 47, 53, 59, 60, 61, 67, 71, 73, 79, 80, 83, 89, 97, 100}},
         {"squares", {1, 4, 9, 16, 20, 25, 36, 40, 49, 60, 64, 80, 81, 100}},
         {"doubles", {11, 20, 22, 33, 40, 44, 55, 60, 66, 77, 80, 88, 99, 100}},
         {"tens", {19, 20, 28, 37, 40, 46, 55, 60, 64, 73, 80, 82, 91, 100}},
         {"marks", {20, 33, 40, 60, 80, 100}},
         {"burn", {20, 40, 60, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84,
                   85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100}}}));
    CAPTURE(family);
    items = {in_family(family, item_of(20, "{ spark = 1 }"))};
    marks.set(33);
    start({0});
    CHECK(firing_numbers() == numbers);
    keep_roll();
    CHECK(firing_numbers().empty());
}

TEST_CASE("each kind of number is the set that a child would list") {
    const auto count = [](const std::string& condition) {
        return item_of(3, "'hush'", condition).rules.front().numbers.count();
    };
    CHECK(count("'prime'") == 25);
    CHECK(count("'square'") == 10);
    CHECK(count("'double'") == 9);
    CHECK(count("{ digit_sum = 10 }") == 9);
    CHECK(count("{ digit_sum = 1 }") == 3);
    CHECK(count("'even'") == 51);
    CHECK(count("'odd'") == 50);
    CHECK(count("'miss'") == 16);
    CHECK(count("'normal_hit'") == 55);
    CHECK(count("'critical'") == 4);
}

TEST_CASE_METHOD(DuelFixture, "an item may fire on numbers of its own") {
    items = {item_with(20, "{ on = 'fire', do = ['hush'] }", "fires = [{ roll = 'foe', when = ['base'] }]")};
    start_defending(1);
    CHECK(firing_numbers() == std::vector{20, 40, 60, 80, 100});
}

TEST_CASE_METHOD(DuelFixture, "Lone items join an item that fires alone") {
    items = {in_family("lone", item_of(19, "{ spark = 30 }")), item_of(5, "{ spark = 60 }"),
             item_of(4, "{ spark = 90 }"), in_family("lone", item_of(17, "{ times = 2 }", "'lone'"))};
    start({1});
    CHECK(hit_on(23) == 100);
    CHECK(hit_on(25) == 260);
    CHECK(hit_on(38) == 220);
    CHECK(hit_on(20) == 150);
    // Two items fire on 68, so the one of base 17 has its multiple and not its condition.
    CHECK(hit_on(68) == 130);
}

TEST_CASE_METHOD(DuelFixture, "a multiplier needs another item of its family, which need not fire") {
    const auto [own, other, hit] = GENERATE(table<std::string, std::string, int>(
        {{"common", "common", 300}, {"common", "primes", 100}, {"plain", "plain", 100}}));
    items = {in_family(own, item_of(5, "{ times = 3 }", "'kin'")), in_family(other, item_of(7, "'hush'"))};
    start({1});
    CHECK(hit_on(20) == hit);
}

TEST_CASE_METHOD(DuelFixture, "a Misses item stores on a miss of either side, and the next hit spends it all") {
    items = {in_family("misses", item_of(7, "{ spark = 60 }, { echo = 1 }")), item_of(5, "{ spark = 900 }")};
    start({5, 0, 20, 1, 22});
    keep_roll();
    keep_roll();
    CHECK(hero().stored == Boost{.spark = 120, .echo = 2});
    // (300 + 120) x 3, and on 21 it also fires: (300 + 180) x 4.
    CHECK(hit_on(22) == 420);
    CHECK(hit_on(21) == 640);
    keep_roll();
    CHECK(hero().stored == Boost{});
}

TEST_CASE_METHOD(DuelFixture, "stored multipliers do not stack") {
    items = {in_family("misses", item_of(7, "{ times = 3 }")), in_family("misses", item_of(7, "{ times = 2 }"))};
    play_out({1, 1, 20});
    CHECK(dealt() == 300);
}

TEST_CASE_METHOD(DuelFixture, "a rule can ask whether something is stored") {
    items = {item_of(5, "{ echo = 1 }", "'stored'")};
    vitals[0].stored.spark = 30;
    play_out({20, 1, 20});
    CHECK(dealt() == 220 + 100);
}

TEST_CASE_METHOD(DuelFixture, "a Guard item also fires on the foe's multiples and on a parry, and then stores") {
    items = {in_family("guard", item_of(20, "{ spark = 30 }, { block = 15 }"))};
    start_defending(40, 7);
    CHECK(firing_numbers() == std::vector{17, 20, 27, 37, 40, 47, 57, 60, 67, 77, 80, 87, 97, 100});
    keep_roll();
    CHECK(taken() == 170);
    CHECK(hit_on(21) == 110);
    CHECK(hit_on(20) == 120);
}

TEST_CASE_METHOD(DuelFixture, "a rule can ask for a parry, or for a heavy attack") {
    items = {in_family("guard", item_of(20, "{ spark = 1 }", "'parry'")),
             in_family("guard", item_of(20, "{ echo = 1 }", "'heavy'"))};
    rival.heavy = GENERATE("x", ".x");
    const int echo = rival.heavy == "x" ? 1 : 0;
    start_defending(40, 7);
    CHECK(landing_on(40).after()[0].stored == Boost{.echo = echo});
    CHECK(landing_on(47).after()[0].stored == Boost{.spark = 1, .echo = echo});
}
