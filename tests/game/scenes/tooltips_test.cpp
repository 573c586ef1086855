#include "base/strings.hpp"
#include "journey/duel_fixture.hpp"
#include "journey/traits/parts.hpp"
#include "scenes/common/tooltips.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

// The wording is the subject of these tests, so they spell it out.

namespace breath {

TEST_CASE("Tooltips give the figures that the rules use", "[wording]") {
    const Strings say{"en"};
    const Item claw = item_of(8, Turn::own, "{ strike = 40 }");
    CHECK(item_trigger(say, claw) == "Your roll, multiples of 8");
    CHECK(item_effect(say, claw, {55}) == "Deals 22 damage.");
    CHECK(item_effect(say, item_of(4, Turn::own, "{ strike = 10, plus = 5, per = 'breath' }"), {200}) ==
          "Deals 20 damage, plus 10 for each breath you have left.");
    const Trait lure =
        trick_of("...x", "{ on = 'roll', do = [{ pull = 30, towards = 50 }] },"
                         "{ on = 'round_end', when = [{ from = 47, to = 53 }], do = [{ strike = 150 }] }");
    CHECK(trait_text(say, lure, foe_holder(80)) ==
          "Draws the die up to 30 steps towards 50. If the die ends on 47 to 53, deals 120 damage.");
    CHECK(trait_timing(say, lure) == "Rounds 4, 8, 12, 16...");
    const LevelDef level{.training = 7, .price = 90};
    CHECK(deal_text(say, {level_action("energy", -50), level_action("power", 200)}, {30, &level}) ==
          "−45 energy, +14 power");
}

TEST_CASE("A foe's trick is explained from the hero's side", "[wording]") {
    const Strings say{"en"};
    const Trait trait =
        gift_of("{ on = 'round_end', roll = 'own', unless = ['miss', 'odd'], do = [{ take_breath = 2 }] }");
    CHECK(trait_text(say, trait, {10}) ==
          "On your roll, takes 2 of the foe's breath, unless the die ends on a miss or an odd number.");
    CHECK(trait_text(say, trait, foe_holder(10)) ==
          "On the foe's roll, takes 2 of your breath, unless the die ends on a miss or an odd number.");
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
    const LevelDef level{.training = 7, .price = 90};
    const Holder holder{100, &level, GENERATE(false, true)};
    const Parts& parts = all_parts();
    const RuleAction strike{find_part(parts.actions, "strike", RuleEvent::fire), 5};
    std::vector<Rule> rules;
    rules.reserve(parts.actions.size() + parts.conditions.size() + parts.quantities.size());
    for (const ActionPart& part : parts.actions) {
        rules.push_back({.actions = {{&part, 5}}});
    }
    for (const ConditionPart& part : parts.conditions) {
        rules.push_back({.conditions = {{&part, 5}}, .actions = {strike}});
    }
    for (const QuantityPart& part : parts.quantities) {
        rules.push_back({.actions = {{strike.part, 5, 0, &part, 5}}});
    }
    for (const Rule& rule : rules) {
        const Item item{{.rules = {rule}}};
        CHECK(trait_text(say, item, holder).ends_with('.'));
        CHECK(item_trigger(say, item).find('{') == std::string::npos);
    }
}

} // namespace breath
