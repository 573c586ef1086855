#include <regex>
#include <set>

#include "base/strings.hpp"
#include "game/test_session.hpp"
#include "journey/duel/draft.hpp"
#include "journey/duel_fixture.hpp"
#include "journey/traits/parts.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

// The wording is the subject of these tests, so they spell it out.

namespace breath {
namespace {

std::string english_effect(std::string_view id, const Holder& holder = {}, int rank = 1) {
    return item_effect(Strings{"en"}, held(*find_id(frozen_content().items, id), rank), holder);
}

} // namespace

TEST_CASE("Tooltips give the figures that the rules use", "[wording]") {
    const Strings say{"en"};
    CHECK(item_trigger(say, {find_id(frozen_content().items, "cashew"), 7}) == "Multiples of 7, and primes");
    CHECK(item_trigger(say, held(*find_id(frozen_content().items, "lucky_ribbon"))) ==
          "Multiples of 17, and on criticals");
    CHECK(english_effect("thunder_stone") == "+50 Spark.");
    CHECK(english_effect("sieve", {}, 3) == "+30 Spark. On primes, with another Primes item: Echo ×3.");
    CHECK(english_effect("moon_crystal", {}, 2) == "+30 Spark, plus 10 for each breath left.");
    const Trait lure =
        trick_of("...x", "{ on = 'roll', do = [{ pull = 30, towards = 50 }] },"
                         "{ on = 'round_end', when = [{ from = 47, to = 53 }], do = [{ strike = 150 }] }");
    CHECK(trait_text(say, lure, foe_holder(80)) ==
          "Draws the die up to 30 steps towards 50. From 47 to 53: you lose 120 energy.");
    CHECK(trait_timing(say, lure) == "Rounds 4, 8, 12, 16...");
    const LevelDef level{.price = 90};
    CHECK(deal_text(say, {level_action("energy", -50), level_action("embers", 1)}, {30, &level}) ==
          "−45 energy, +1 ember");
}

TEST_CASE("A foe's trick is explained from the hero's side", "[wording]") {
    const Strings say{"en"};
    const Trait trait =
        gift_of("{ on = 'round_end', roll = 'own', unless = ['miss', 'odd'], do = [{ take_breath = 2 }] }");
    CHECK(trait_text(say, trait, {10}) ==
          "When attacking, when it hits, except on odd numbers: the foe loses 2 breath.");
    CHECK(trait_text(say, trait, foe_holder(10)) ==
          "When the foe attacks, when it hits, except on odd numbers: you lose 2 breath.");
    CHECK(english_effect("ember_scale", foe_holder(10)) ==
          "The foe's Spark +30. If you are burning: the foe's Spark +40.");
    CHECK(trait_timing(say, find_id(frozen_content().foes, "cuca")->tricks.back()) ==
          "Once half its energy is gone: rounds 2, 4, 6, 8...");
}

TEST_CASE("An item that grows says for how long, and shows what it has reached", "[wording]") {
    CHECK(english_effect("blowpipe") == "+15 Spark. On primes, when it hits: Spark grows by 4 for good.");
    CHECK(english_effect("blowpipe", {.counters = {{"item.blowpipe", 3}}}, 2) ==
          "+54 Spark so far. On primes, when it hits: Spark grows by 8 for good.");
    DuelFixture fixture;
    fixture.items = {*find_id(frozen_content().items, "coffee_pot")};
    fixture.play_out({20});
    CHECK(english_effect("coffee_pot", duel_holder(fixture.duel, 0)) ==
          "+65 Spark so far. Each time: Spark grows by 30 for this duel.");
}

TEST_CASE("No item of a draft speaks to one of the two players", "[wording]") {
    const auto [language, words] =
        GENERATE(table<std::string, std::string>({{"en", "you|your"}, {"pt", "voc|seus?|suas?"}, {"es", "tus?|te"}}));
    const Strings say{language};
    const std::regex addresses{"\\b(" + words + ")\\b", std::regex::icase};
    for (const Item* item : filter(built_in_content().items, suits_draft)) {
        const std::string text = item_trigger(say, held(*item)) + " " + item_effect(say, held(*item), {});
        CAPTURE(text);
        CHECK_FALSE(std::regex_search(text, addresses));
    }
}

TEST_CASE("Every item's text fits three lines of a card, at the top rank and after much growth") {
    constexpr int card_width = 200;
    TestSession session{{"--lang", GENERATE(from_range(Strings::languages()))}};
    const Engine& engine = session.game().context().engine;
    for (const Item& item : built_in_content().items) {
        const std::string text = item_effect(engine.strings, held(item, max_rank), {.counters = {{item.name_key, 99}}});
        const std::string trigger = item_trigger(engine.strings, {&item, max_item_base});
        CAPTURE(trigger, text);
        CHECK(engine.canvas.width(trigger) <= card_width);
        CHECK(engine.canvas.height(text, card_width) <= 3 * line_pitch);
    }
}

TEST_CASE("No child repeats a line within a land") {
    const Strings say{GENERATE(from_range(Strings::languages()))};
    const Content& content = built_in_content();
    Run run = start_run(content, {.hero = &content.heroes.front(), .difficulty = &content.default_difficulty()});
    for (const Teller& child : content.children) {
        run.teller = &child;
        std::set<std::string> said;
        for (run.level_index = 0; run.level_index < run.mode().levels_per_land(); ++run.level_index) {
            for (const char* line : {"begin", "dark", "victory"}) {
                CAPTURE(child.id, line);
                CHECK(said.insert(teller_text(say, run, line, content.foes.front())).second);
            }
        }
    }
}

TEST_CASE("Several tricks take turns on a card") {
    const Strings say{"en"};
    const Traits tricks{&frozen_content().foes[0].tricks.front(), &frozen_content().foes[1].tricks.front()};
    const auto at = [&](double seconds) { return rotating_tooltip(say, tricks, foe_holder(10), seconds); };
    CHECK(at(0).name == say("rule.one_of", {{"name", say("trait.swap_digits")}, {"number", 1}, {"count", 2}}));
    CHECK(at(6).text == trait_text(say, *tricks[1], foe_holder(10)));
    CHECK(at(11).name == at(0).name);
    CHECK(rotating_tooltip(say, {tricks[1]}, foe_holder(10), 6).name == say("trait.mirror"));
}

TEST_CASE("Every part can be worded, for either side and in every language", "[wording]") {
    const Strings say{GENERATE(from_range(Strings::languages()))};
    const LevelDef level{.price = 90};
    const Holder holder{100, &level, GENERATE(false, true)};
    const Parts& parts = all_parts();
    const RuleAction strike{find_part(parts.actions, "strike", RuleEvent::fire), 5};
    std::vector<Rule> rules;
    rules.reserve(parts.actions.size() + parts.conditions.size() + parts.quantities.size());
    for (const ActionPart& part : parts.actions) {
        rules.push_back({.actions = {{&part, 5}}});
    }
    for (const ConditionPart& part : parts.conditions) {
        rules.push_back({.conditions = {{&part, 5}, {&part, 5, 0, true}}, .actions = {strike}});
    }
    for (const QuantityPart& part : parts.quantities) {
        rules.push_back({.actions = {{strike.part, 5, 0, &part, 5}}});
    }
    for (const Rule& rule : rules) {
        CHECK(trait_text(say, {.rules = {rule}}, holder).ends_with('.'));
    }
}

} // namespace breath
