#include <set>

#include "journey/duel/prospect.hpp"
#include "journey/duel_fixture.hpp"
#include "journey/number_map.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE_METHOD(DuelFixture, "attack power is (power + Spark) x Echo, whatever the order of the items") {
    items = {item_of(5, "{ spark = 60 }"), item_of(4, "{ echo = 2 }"), item_of(10, "{ times = 2 }")};
    std::rotate(items.begin(), items.begin() + GENERATE(0, 1, 2), items.end());
    start({1});
    CHECK(hit_on(23) == 100);
    CHECK(hit_on(25) == 120);
    CHECK(hit_on(24) == 300);
    // (300 + 60) x (1 + 2) x 2 = 2160.
    CHECK(landing_on(20).sum.attack_power() == 2'160);
    CHECK(hit_on(20) == 720);
    CHECK(hit_on(80) == 864);
    CHECK(hit_on(100) == 1'440);
    CHECK(hit_on(10) == 0);
}

TEST_CASE_METHOD(DuelFixture, "the table rounds down once, after the sum") {
    vitals[0].power = 7;
    items = {item_of(4, "{ spark = 3 }, { echo = 1 }")};
    start({1});
    CHECK(hit_on(20) == 6);
    CHECK(hit_on(72) == 8);
    CHECK(hit_on(100) == 13);
}

TEST_CASE_METHOD(DuelFixture, "attack power passes a fighter's limit and 32 bits exactly, and stops at its own cap") {
    vitals[0].power = 99'999;
    items = {item_of(4, "{ spark = 1 }, { echo = 99 }, { times = 99 }, { times = 99 }")};
    SECTION("below the cap") {
        start({20});
        const RoundResult result = keep_roll();
        CHECK(result.sum.attack_power() == 98'010'000'000);
        CHECK(result.table_event().amount == 32'670'000'000);
        CHECK(result.table.damage == max_points);
        CHECK(foe().energy == 0);
    }
    SECTION("at the cap") {
        items.resize(max_carried, items.front());
        rank = max_rank;
        start({1});
        CHECK(landing_on(20).sum.attack_power() == 999'999'999'999'999);
        CHECK(hit_on(20) == 333'333'333'333'333);
        CHECK(hit_on(72) == 399'999'999'999'999);
        CHECK(hit_on(100) == 666'666'666'666'666);
    }
}

TEST_CASE_METHOD(DuelFixture, "a rank multiplies added Spark and Echo, and nothing else") {
    rank = 3;
    items = {item_of(5, "{ spark = 20 }, { echo = 1 }, { times = 2 }, { reroll = 1 }")};
    play_out({20});
    // (300 + 60) x (1 + 3) x 2 / 3.
    CHECK(dealt() == 960);
    CHECK(hero().rerolls == 1);
}

TEST_CASE_METHOD(DuelFixture, "a mark doubles the Echo of the hero's attack, and not of the foe's") {
    marks.set(22).set(24);
    items = {item_of(4, "{ echo = 2 }")};
    start({1});
    CHECK(hit_on(22) == 200);
    CHECK(hit_on(24) == 600);
    keep_roll();
    CHECK(hit_on(22) == 200);
    CHECK(hit_on(23) == 200);
}

TEST_CASE_METHOD(DuelFixture, "a heavy attack is announced from the start, and is tripled") {
    rival.heavy = ".x.";
    start(std::vector<int>(10, 20));
    const BreathDuel first = duel;
    for (const int damage : {100, 200, 100, 600, 100, 200, 100, 200, 100, 600}) {
        CHECK(first.is_heavy(duel.round) == (damage == 600));
        CHECK(keep_roll().table.damage == damage);
    }
}

TEST_CASE_METHOD(DuelFixture, "a number that ends in the parry digit halves the foe's hit") {
    SECTION("a plain one") {
        start_defending(50, 3);
        CHECK(hit_on(23) == 100);
        CHECK(hit_on(73) == 120);
        CHECK(hit_on(30) == 200);
        CHECK(landing_on(23).parried);
        CHECK_FALSE(landing_on(13).parried);
    }
    SECTION("a heavy one") {
        rival.heavy = "x";
        start_defending(50, 0);
        CHECK(hit_on(100) == 600);
        CHECK(hit_on(99) == 1'200);
    }
    SECTION("after a block, and before a shield") {
        gifts = {gift_of("{ on = 'fire', do = [{ block = 20 }] }")};
        vitals[0].shield = 30;
        start_defending(50, 3);
        CHECK(hit_on(24) == 160 - 30);
        CHECK(hit_on(23) == 80 - 30);
    }
}

TEST_CASE_METHOD(DuelFixture, "the parry digit moves, and a foe never has one") {
    duel.has_parries = GENERATE(false, true);
    start(std::vector<int>(15, 1));
    std::set<int> digits;
    while (duel.round < 15) {
        REQUIRE(duel.parry_digit.has_value() == (duel.has_parries && duel.attacker() == 1));
        digits.insert(duel.parry_digit.value_or(-1));
        keep_roll();
    }
    CHECK((digits.size() > 3) == duel.has_parries);
}

TEST_CASE_METHOD(DuelFixture, "an amount grows by what it counts") {
    // The die is blown from 33 to 36, which fires the first three of the five items.
    const auto [quantity, count] = GENERATE(table<std::string, int>({{"'other_items'", 2},
                                                                     {"'silent_items'", 2},
                                                                     {"'bases'", 2},
                                                                     {"'kin'", 1},
                                                                     {"'families'", 3},
                                                                     {"'marks'", 4},
                                                                     {"'embers'", 11},
                                                                     {"'breath'", 5},
                                                                     {"'steps'", 3},
                                                                     {"'tens'", 3},
                                                                     {"'last_digit'", 6},
                                                                     {"'root'", 6}}));
    CAPTURE(quantity);
    const auto idle = [](int base) { return item_of(base, "'hush'"); };
    items = {in_family("common", item_of(4, "{ spark = 1, plus = 10, per = " + quantity + " }")), idle(9),
             in_family("squares", idle(5)), in_family("common", idle(7)), in_family("primes", idle(11))};
    marks.set(17).set(18).set(19).set(20);
    vitals[0].embers = 11;
    start({33});
    CHECK(blow_to(36).sum.spark() == 1 + 10 * count);
}

TEST_CASE_METHOD(DuelFixture, "a condition on the state of the duel decides whether Spark is added") {
    const auto spark_on = [&](int number) { return forecast(duel, number).sum.spark(); };
    SECTION("no blow") {
        items = {item_of(4, "{ spark = 9 }", "'still'")};
        start({20});
        CHECK(spark_on(20) == 9);
        CHECK(spark_on(24) == 0);
    }
    SECTION("the first attack of each side") {
        items = foe_items = {item_of(4, "{ spark = 9 }", "'first_attack'")};
        start({20, 20, 20, 20});
        for (const int spark : {9, 9, 0, 0}) {
            CHECK(keep_roll().sum.spark() == spark);
        }
    }
    SECTION("a burning foe") {
        items = {item_of(4, "{ spark = 9 }", "'rival_burning'")};
        vitals[1].burn = GENERATE(0, 1);
        start({20});
        CHECK(spark_on(20) == 9 * vitals[1].burn);
    }
    SECTION("several bases") {
        items = {item_of(4, "{ spark = 9 }", "{ bases = 3 }"), item_of(3, "'hush'"), item_of(6, "'hush'")};
        start({22});
        CHECK(spark_on(20) == 0);
        CHECK(spark_on(24) == 9);
    }
    SECTION("a mark") {
        items = {item_of(4, "{ spark = 9 }", "'marked'")};
        marks.set(24);
        start({22});
        CHECK(spark_on(20) == 0);
        CHECK(spark_on(24) == 9);
    }
}

TEST_CASE_METHOD(DuelFixture, "the finishing number is the cheapest that wins, unless another gains for the run") {
    vitals[1].energy = 120;
    SECTION("the cheapest") {
        start({68});
        CHECK(finishing_number(duel) == 71);
    }
    SECTION("none in reach") {
        start({62});
        CHECK_FALSE(finishing_number(duel));
    }
    SECTION("one that grows an item for good") {
        const bool keeps = GENERATE(false, true);
        items = {item_with(5, "{ on = 'after_hit', when = ['finishing'], do = [{ count = 1 }] }",
                           keeps ? "keeps_counter = true" : "")};
        start({68});
        CHECK(landing_on(70).after()[0].counters[0] == 0);
        CHECK(finishing_number(duel) == (keeps ? 75 : 71));
    }
}

TEST_CASE_METHOD(DuelFixture, "the map of the numbers holds each hit, and the typical hit is the best near a roll") {
    SECTION("with no items") {
        start({1});
        // Rolls 13 to 67 reach a normal hit, 68 to 93 a lucky one, and 94 to 100 a critical.
        CHECK(number_map(duel, 0).typical_hit == (55 * 100 + 26 * 120 + 7 * 200) / 101);
    }
    SECTION("with a bonus for not blowing, which no longer holds once the die is blown") {
        gifts = {gift_of("{ on = 'fire', when = ['still'], do = [{ times = 3 }] }")};
        start({1});
        CHECK(number_map(duel, 0).typical_hit == (3 * 100 + 55 * 300 + 26 * 360 + 4 * 600) / 101);
    }
    SECTION("with burn, which adds up over the attacks") {
        gifts = {gift_of("{ on = 'after_hit', do = [{ burn = 100 }] }")};
        start({1});
        constexpr int hits = 55 * 100 + 26 * 120 + 7 * 200;
        constexpr int later = 2 * hits + 101 * (hits / 101);
        CHECK(number_map(duel, 0).typical_hit == (2 * hits + 2 * later) / 3 / 101);
    }
    SECTION("with what the foe's misses store") {
        items = {in_family("misses", item_of(19, "{ spark = 300 }"))};
        start({1});
        const std::int64_t with_store = number_map(duel, 0).typical_hit;
        items = {item_of(19, "{ spark = 300 }")};
        start({1});
        // 19 of the foe's rolls can end on a miss, and each then adds a plain hit to two attacks of three.
        constexpr int plain = (55 * 100 + 26 * 120 + 7 * 200) / 101;
        CHECK(with_store - number_map(duel, 0).typical_hit == plain * 19 * 2 / 3 / 101);
    }
    SECTION("with a mark, and something stored") {
        items = {in_family("misses", item_of(7, "{ spark = 60 }"))};
        marks.set(30);
        play_out({1, 20});
        const NumberMap map = number_map(duel, 0);
        for (int number = 0; number <= max_roll; ++number) {
            REQUIRE(map.numbers.at(number).damage == hit_on(number));
        }
        CHECK(map.numbers[30].damage == 240);
    }
}

TEST_CASE_METHOD(DuelFixture, "a choice opens on the nearest number that does not lose the duel") {
    vitals[0].energy = 220;
    SECTION("a lucky hit would, and a normal one would not") {
        start_defending(73);
        CHECK(opening_number(duel) == 70);
    }
    SECTION("every number in reach would") {
        start_defending(90);
        CHECK(opening_number(duel) == 90);
    }
}
