#include <SDL.h>

#include "game/duel_screen.hpp"
#include "journey/duel/prospect.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

using enum Action;

const Lines draft_duel{"--fighter", "Ana 200 45", "--fighter", "Bia 200 45", "--rules",
                       "breath",    "--seed",     "2",         "--rolls",    "50"};

bool is_guardian(const Run& run) {
    return !run.duel->puzzle;
}

void open_lesson(TestSession& session) {
    REQUIRE(session.wait_for({"bout.settle"}, 10));
    session.driver().wait(0.5);
}

} // namespace

TEST_CASE("The lesson's first die is on the track within a second and a half") {
    TestSession session{{"--scene", "journey", "--seed", "1"}};
    CHECK(session.wait_for({"hint.blow"}, 1.5));
    CHECK_FALSE(session.reads(session.say("sum.echo")));
}

TEST_CASE("Blowing to and fro costs nothing until the number is settled") {
    TestSession session{{"--scene", "journey", "--seed", "1"}};
    open_lesson(session);
    const int breath = session.run().duel->vitals[0].breath;
    session.tap(left, 3);
    session.tap(right, 3);
    CHECK(session.run().duel->round == 1);
    session.tap(confirm);
    CHECK(session.run().duel->vitals[0].breath == breath);
}

TEST_CASE("A click plays the very number that it is on, even at the end of the reach") {
    TestSession session{{"--scene", "journey", "--seed", GENERATE("1", "2", "3")}};
    open_lesson(session);
    const BreathDuel duel = session.run().duel.value();
    const int edge = numbers_in_reach(duel).front();
    session.click(printed_cells(session).at(edge).area.centre());
    CHECK(session.run().duel->vitals[0].breath == outcome(duel, edge).after[0].breath);
    CHECK(session.run().duel->vitals[1].energy == outcome(duel, edge).after[1].energy);
}

TEST_CASE("A click on the die rerolls it") {
    TestSession session{{}};
    continue_at(session, first_duel_where(is_guardian, "caua"));
    const int rerolls = session.run().duel->vitals[0].rerolls;
    session.click(Point{320, 180});
    CHECK(session.run().duel->vitals[0].rerolls == rerolls - 1);
}

TEST_CASE("Tapping to hurry a round does not settle the next") {
    TestSession session{{}};
    continue_at(session, first_duel_where([](const Run& run) {
                    return is_guardian(run) && run.duel->round == 1 && !finishing_number(*run.duel);
                }));
    for (int taps = 0; taps < 30; ++taps) {
        session.tap(confirm);
        session.driver().wait(0.2);
    }
    CHECK(session.run().duel->round == 2);
}

TEST_CASE("A round takes under three seconds, even when three items fire") {
    TestSession session{{}};
    continue_at(session, first_duel_where([](const Run& run) {
                    const BreathDuel& duel = *run.duel;
                    return duel.puzzle && duel.round == 1 && duel.sides[1].traits.size() < 2 &&
                           band_of(duel.face) == Band::normal && forecast(duel, duel.face).combo(0) >= 3 &&
                           !finishing_number(duel);
                }));
    session.tap(confirm);
    CHECK(session.wait_for({"bout.settle"}, 3));
    CHECK(session.run().duel->round == 2);
}

TEST_CASE("A hit that is sure to win takes one press") {
    TestSession session{{}};
    continue_at(session, first_duel_where([](const Run& run) {
                    return finishing_number(*run.duel).value_or(run.duel->face) != run.duel->face;
                }));
    CHECK(session.says("forecast.wins"));
    session.tap(confirm);
    CHECK(session.run().duel->winner() == 0);
}

TEST_CASE("A heavy attack is announced a round ahead, and then beside the digit that parries it") {
    TestSession session{{}};
    continue_at(session, first_duel_where([](const Run& run) {
                    return run.duel->is_heavy(run.duel->round + 1) && !finishing_number(*run.duel);
                }));
    CHECK(session.says("notice.heavy_next"));
    session.tap(confirm);
    REQUIRE(session.wait_for({"notice.heavy"}, 10));
    CHECK(session.says("notice.parry", {{"digit", session.run().duel->parry_digit.value()}}));
}

TEST_CASE("A boss's second trick waits for its second phase") {
    const int phase = GENERATE(1, 2);
    TestSession session{{}};
    continue_at(session, first_duel_where(
                             [&](const Run& run) { return run.duel->sides[1].foe->boss && run.duel->phase == phase; }));
    CHECK(session.says("tricks.waits") == (phase == 1));
    CHECK(session.says("hint.phase") == (phase == 2));
}

TEST_CASE("A boss is seen to blow the die before the hero may") {
    const Run run = first_duel_where([](const Run& it) { return it.duel->foe_steps != 0; });
    TestSession session{{}};
    continue_at(session, run);
    CHECK(session.says("bout.foe_blows", {{"from", run.duel->face - run.duel->foe_steps}, {"to", run.duel->face}}));
}

TEST_CASE("Looking ahead in a puzzle shows what the next roll then offers, and plays nothing") {
    TestSession session{{"--scene", "journey", "--seed", "1"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    open_lesson(session);
    session.tap({right, right, decrease});
    session.driver().wait(0.5);
    CHECK(session.says("notice.ahead", {{"number", 2}}));
    const auto foreseen = printed_cells(session);
    session.tap(confirm);
    session.driver().wait(0.5);
    CHECK(session.run().duel->round == 1);

    session.tap(confirm);
    open_lesson(session);
    REQUIRE(session.run().duel->round == 2);
    const auto offered = printed_cells(session);
    REQUIRE(offered.size() == foreseen.size());
    for (const auto& [number, cell] : offered) {
        CHECK(cell.total == foreseen.at(number).total);
        CHECK(cell.cost == foreseen.at(number).cost);
    }
}

TEST_CASE("A puzzle can be fled by key, pad or mouse, for nothing") {
    const auto [method, by_mouse] =
        GENERATE(std::pair{InputMethod::keyboard, false}, std::pair{InputMethod::pad, false},
                 std::pair{InputMethod::keyboard, true});
    TestSession session{{}, method};
    continue_at(session, first_duel_where([](const Run& run) { return run.duel->puzzle.has_value(); }));
    CAPTURE(method, by_mouse);
    const int energy = session.run().energy;
    by_mouse ? session.click(session.area_of(session.say("puzzle.flee")).centre()) : session.tap(erase);
    REQUIRE(session.wait_for({"journey.onward"}, 5));
    CHECK(session.says("puzzle.fled"));
    session.choose("journey.onward");
    CHECK(session.run().phase == Phase::explore);
    CHECK(session.run().energy == energy);
}

TEST_CASE("A puzzle's last roll ends in the prize or in the bite") {
    const bool solves = GENERATE(true, false);
    TestSession session{{}};
    Run run = first_duel_where([](const Run& it) { return it.duel->puzzle && it.duel->round == puzzle_rounds; });
    // With no breath left, the die stays where it fell.
    run.duel->vitals[0].breath = 0;
    run.duel->vitals[1].energy = solves ? 1 : run.duel->sides[1].full_energy = max_points;
    continue_at(session, run);
    session.tap(confirm);
    REQUIRE(session.wait_for({"journey.onward"}, 10));
    CHECK(session.says(solves ? "puzzle.solved" : "puzzle.failed"));
    CHECK(session.says(solves ? "puzzle.leaves_prize" : "puzzle.keeps_prize"));
    CHECK((session.run().energy < run.energy) == !solves);
}

TEST_CASE("The items and the 101 numbers are one press away") {
    TestSession session{{"--scene", "journey", "--seed", "1"}};
    open_lesson(session);
    CHECK(session.says("bout.items_and_map"));
    session.tap(skip);
    CHECK(session.scene() == "kit");
}

TEST_CASE("A hero's gift is offered, and played by the pad") {
    const auto [hero, prompt, button] =
        GENERATE(std::tuple{"caua", "bout.reroll", up}, std::tuple{"bento", "ability.pocket", down});
    TestSession session{{}, InputMethod::pad};
    continue_at(session, first_duel_where(is_guardian, hero));
    const Vitals before = session.run().duel->vitals[0];
    CHECK(session.says(prompt));
    session.tap(button);
    CHECK(session.run().duel->round == 1);
    CHECK(session.run().duel->vitals[0] != before);
}

TEST_CASE("Against the computer, the draft leads to a duel that is played to its end") {
    TestSession session{draft_duel, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    CHECK(session.scene() == "draft");
    REQUIRE(session.confirm_until({"bout.settle"}));
    for (const Items& hand : session.game().session().duel.draft.hands) {
        CHECK(hand.size() == 3);
    }
    REQUIRE(session.confirm_until({"result.winner"}, 300));
    CHECK(session.reported("winner").size() == 1);
    session.driver().wait(1.5);
    session.choose("duel.rematch");
    CHECK(session.scene() == "draft");
}

TEST_CASE("Between two players, the defender blows first and the attacker has the last word") {
    TestSession session{draft_duel};
    session.tap(back);
    REQUIRE(session.scene() == "pause");
    session.choose("pause.setup");
    session.choose("duel-opponent");
    session.choose("duel.start");
    session.tap_key(SDL_SCANCODE_SPACE);
    CHECK(session.game().session().duel.draft.picks() == 0);
    for (const int key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN,
                          SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE}) {
        session.tap_key(key);
    }
    REQUIRE(session.wait_for({"bout.blow_named", {{"name", "Bia"}}}, 5));
    session.tap_key(SDL_SCANCODE_D);
    CHECK(session.says("versus.defence_on", {{"number", 50}}));
    session.tap({left, left, confirm});
    REQUIRE(session.wait_for({"bout.blow_named", {{"name", "Ana"}}}, 1));
    session.tap_key(SDL_SCANCODE_D);
    CHECK(session.says("versus.attack_on", {{"number", 49}}));
    CHECK(session.reads("A D"));
}

} // namespace breath
