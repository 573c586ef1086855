#include "base/strings.hpp"
#include "journey/deals.hpp"
#include "journey/duel_fixture.hpp"
#include "journey/duels.hpp"
#include "journey/loadout.hpp"
#include "journey/runs.hpp"
#include "journey/trail.hpp"
#include "journey/traits/parts.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_folder.hpp"

using namespace breath;

namespace {

/// Calls `visit` with each part and the start of its tooltip's key.
template <typename Visit>
void for_each_part(Visit visit) {
    for (const ConditionPart& part : all_parts().conditions) {
        visit(part.name, "condition.");
    }
    for (const QuantityPart& part : all_parts().quantities) {
        visit(part.name, "quantity.");
    }
    for (const ActionPart& part : all_parts().actions) {
        visit(part.name, part.in_duel != nullptr ? "action." : "change.");
    }
}

} // namespace

TEST_CASE("every part has its tooltip in every language") {
    const Strings say{GENERATE(from_range(Strings::languages()))};
    for_each_part([&](std::string_view name, std::string key) {
        CAPTURE(key.append(name));
        CHECK(say.has(key));
    });
}

TEST_CASE("every part is used by some test of the rules") {
    std::string tests;
    for (const auto& entry : std::filesystem::directory_iterator{source_folder() / "tests" / "journey"}) {
        tests += contents_of(entry.path());
    }
    for_each_part([&](std::string_view name, std::string_view /*key*/) {
        const std::string word{name};
        CAPTURE(word);
        CHECK((tests.find("'" + word + "'") != std::string::npos ||
               tests.find("{ " + word + " = ") != std::string::npos));
    });
}

TEST_CASE_METHOD(DuelFixture, "an item can grow each time that it fires") {
    items = {item_of(5, "{ spark = 30, plus = 30, per = 'counter' }, { count = 1 }")};
    play_out({20, 1, 21, 1, 20, 1, 20});
    CHECK(dealt() == 110 + 100 + 120 + 130);
    CHECK(hero().counters[0] == 3);
}

TEST_CASE_METHOD(DuelFixture, "a counter can be saved up and spent") {
    items = {item_with(5, "{ on = 'fire', when = ['base'], do = [{ count = 1 }] },"
                          "{ on = 'round_end', when = [{ counter = 2 }], do = [{ strike = 100 }, 'reset'] }")};
    play_out({5, 5, 5, 1});
    CHECK(dealt() == 300);
    CHECK(hero().counters[0] == 0);
}

TEST_CASE_METHOD(DuelFixture, "each of a foe's tricks keeps its own beat, and a hush stops one") {
    tricks = {trick_of("x", "{ on = 'round_end', do = [{ strike = 1 }] }"),
              trick_of(".x", "{ on = 'round_end', do = [{ strike = 10 }] }")};
    SECTION("unhushed") {
        play_out({1, 1, 1});
        CHECK(taken() == 3 * 6 + 60);
    }
    SECTION("hushed twice") {
        vitals[1].hushed = 2;
        play_out({1, 1, 1});
        CHECK(taken() == 6 + 60);
    }
}

TEST_CASE_METHOD(DuelFixture, "a trick with a beat may also act at the start of the duel") {
    tricks = {trick_of(".x", "{ on = 'duel_start', do = [{ guard = 10 }] }")};
    start({1});
    CHECK(foe().shield == 500);
}

TEST_CASE_METHOD(DuelFixture, "a hero may hold what a foe does, and it then works for the hero") {
    gifts = {gift_of("{ on = 'roll', do = ['mirror'] }"), gift_of("{ on = 'before_hit', do = [{ block = 50 }] }")};
    start({10, 80});
    CHECK(duel.face == 90);
    CHECK(traits_shown_at_roll(duel, 0) == Traits{&gifts.front()});
    keep_roll();
    CHECK(duel.face == 20);
    keep_roll();
    CHECK(taken() == 100);
}

TEST_CASE_METHOD(DuelFixture, "a hero may have several abilities, each at its own price") {
    gifts = {gift_of("{ on = 'use', cost = 1, do = ['mirror'] }"),
             gift_of("{ on = 'use', cost = 3, roll = 'own', do = [{ strike = 50 }] }")};
    const DuelMove mirror{DuelMove::Kind::ability, 0};
    const DuelMove strike{DuelMove::Kind::ability, 1};
    start({10, 50});
    CHECK_FALSE(allows(duel, {DuelMove::Kind::ability, 2}));
    move(mirror);
    CHECK(duel.face == 90);
    // It would change nothing now.
    CHECK_FALSE(allows(duel, mirror));
    move(strike);
    CHECK(dealt() == 150);
    CHECK(hero().breath == 8 - 1 - 3);
    keep_roll();
    CHECK_FALSE(allows(duel, strike));
}

TEST_CASE_METHOD(DuelFixture, "no amount overflows, however a rule grows") {
    vitals[0].power = max_power;
    vitals[1].energy = max_energy;
    items = {item_with(3, "{ on = 'fire', do = [{ strike = 500, plus = 500, per = 'counter' }] }", "counter = 9999")};
    play_out({3});
    CHECK(duel.winner() == 0);
}

TEST_CASE("a kept counter carries over into the next duel, and any other is reset") {
    const bool keeps = GENERATE(false, true);
    const Item item = item_with(3, "{ on = 'duel_start', do = [{ count = 2 }] }", keeps ? "keeps_counter = true" : "");
    Run run = new_run(0);
    run.power = 9'000;
    run.belt = {held(item)};
    begin_guardian_duel(run);
    win_duel(run);
    begin_guardian_duel(run);
    CHECK(run.duel->vitals[0].counters[0] == (keeps ? 4 : 2));
}

TEST_CASE("a difficulty's rules scale the foes and the oil, and its tricks go to every foe") {
    Run run = new_run(0);
    const Vitals baseline = guardian_vitals(run, run.path);
    const Difficulty harsh{
        {gift_of("{ on = 'always', do = [{ foe_energy = 200 }, { foe_power = 300 }, { spare_oil = 7 }] }"),
         {trick_of("x", "{ on = 'roll', do = ['mirror'] }")}}};
    run.setup.difficulty = &harsh;
    CHECK(guardian_vitals(run, run.path).energy / baseline.energy == 2);
    CHECK(guardian_vitals(run, run.path).power / baseline.power == 3);
    CHECK(change_on(run, RuleEvent::always).spare_oil == 7);
    begin_guardian_duel(run);
    CHECK(run.duel->sides[1].traits.back() == &harsh.tricks.front());
}

TEST_CASE("an item in the satchel strengthens this level's guardian, and no later one") {
    const Item item = item_with(3, "{ on = 'always', do = [{ foe_energy = 200 }] }");
    Run run = new_run(0);
    const int first = plain_guardian(run, 0).energy;
    const int second = plain_guardian(run, 1).energy;
    run.satchel.push_back(&item);
    CHECK(plain_guardian(run, 0).energy / first == 2);
    run.phase = Phase::tally;
    CHECK(plain_guardian(run, 1).energy == second);
}

TEST_CASE("an item's rules also run at a level's start, at the tally and at the rest") {
    const Item item = item_with(
        3, "{ on = 'level', do = [{ oil = 9 }, { reveal = 1 }] },"
           "{ on = 'tally', do = [{ energy = 100 }] }, { on = 'rest', do = [{ power = 9 }, { embers = 7 }] }");
    Run plain = new_run(0);
    Run run = plain;
    run.belt.push_back(held(item));
    for (Run* each : {&plain, &run}) {
        each->fork = generate_fork(*each, 0);
        enter_level(*each, 0);
    }
    CHECK(std::ranges::count(run.map.fog.values, Fog::thick) == 0);
    CHECK(run.map.oil == plain.map.oil + 9);
    for (Run* each : {&plain, &run}) {
        begin_guardian_duel(*each);
        each->duel->vitals[1].energy = 0;
        apply_command(*each, Proceed{});
        apply_command(*each, Proceed{});
    }
    CHECK(run.energy == plain.energy + run.level().price);
    CHECK(run.power == plain.power + 9);
    CHECK(run.embers == plain.embers + 7);
}

TEST_CASE("each perk adds to its own sum") {
    const Trait trait =
        gift_of("{ on = 'level', do = [{ satchel = 1 }, { discount = 2 }, { breath = 3 }, { shield = 4 }] },"
                "{ on = 'level', do = [{ rerolls = 2 }, { hush = 3 }, { scorch = 7 }, { weaken = 8 }] },"
                "{ on = 'level', do = [{ wound = 9 }, { shield = 1 }] }");
    CHECK(change_of(trait, RuleEvent::level, {}).perks.amounts == std::array{1, 2, 3, 5, 2, 3, 7, 8, 9});
}
