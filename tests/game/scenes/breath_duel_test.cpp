#include <SDL.h>

#include "data/content/content_files.hpp"
#include "game/bot_driver.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "scenes/common/tooltips.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

using enum Action;

const Lines draft_duel{"--fighter", "Ana 200 45", "--fighter", "Bia 200 45", "--rules",
                       "breath",    "--seed",     "2",         "--rolls",    "50"};

/// Of the lesson, whose map depends on the seed alone.
void reach_first_choice(TestSession& session) {
    BotDriver{session, recorded_run("seed-" + std::to_string(session.run().setup.seed))}.play_until(
        [](const Run& run) { return run.phase == Phase::duel; });
    REQUIRE(session.wait_for({"bout.settle"}, 10));
    session.driver().wait(0.3);
}

/// The texts in the cell of the strip that is headed by that number, from the top.
Lines cell_of(TestSession& session, int number) {
    const std::vector<Caption> captions = session.driver().captions();
    const auto head = std::find_if(captions.begin(), captions.end(), [&](const Caption& it) {
        return it.text == std::to_string(number) && it.area.x > 100 && it.area.y > 303 && it.area.y < 320;
    });
    REQUIRE(head != captions.end());
    Lines cell;
    for (const Caption& caption : captions) {
        if (caption.area.y >= head->area.y && std::abs(caption.area.centre().x - head->area.centre().x) < 5) {
            cell.push_back(caption.text);
        }
    }
    return cell;
}

} // namespace

TEST_CASE("The strip shows what each number in reach would do, and that is what then happens") {
    TestSession session{{"--scene", "journey", "--seed", GENERATE("1", "2", "3")}};
    reach_first_choice(session);
    const BreathDuel duel = session.run().duel.value();
    const std::vector<int> reach = numbers_in_reach(duel);
    session.tap(left, duel.face - reach.front());
    for (const int number : reach) {
        const int dealt = duel.vitals[1].energy - outcome(duel, number)[1].energy;
        CHECK(cell_of(session, number).at(1) == (dealt == 0 ? "-" : std::to_string(dealt)));
        session.tap(right);
    }
    const std::string promised = cell_of(session, reach.back()).at(1);
    session.tap(confirm);
    CHECK(std::to_string(duel.vitals[1].energy - session.run().duel->vitals[1].energy) == promised);
}

TEST_CASE("Blowing to and fro costs nothing until the number is settled") {
    TestSession session{{"--scene", "journey", "--seed", "1"}};
    reach_first_choice(session);
    const int breath = session.run().duel->vitals[0].breath;
    session.tap(left, 3);
    session.tap(right, 3);
    CHECK(session.run().duel->round == 1);
    session.tap(confirm);
    CHECK(session.run().duel->vitals[0].breath == breath);
}

TEST_CASE("A click plays the very number that it is on, even at the edge of the strip") {
    TestSession session{{"--scene", "journey", "--seed", GENERATE("1", "2", "3")}};
    reach_first_choice(session);
    const BreathDuel duel = session.run().duel.value();
    const int edge = duel.face < 50 ? duel.face + 10 : duel.face - 10;
    session.click(session.area_of(std::to_string(edge)).centre());
    CHECK(session.run().duel->vitals[0].breath == outcome(duel, edge)[0].breath);
    CHECK(session.run().duel->vitals[1].energy == outcome(duel, edge)[1].energy);
}

TEST_CASE("A click on the die rerolls it") {
    TestSession session{{"--hero", "caua", "--seed", "1"}};
    reach_first_choice(session);
    const int rerolls = session.run().duel->vitals[0].rerolls;
    session.click(Point{49, 306});
    CHECK(session.run().duel->vitals[0].rerolls == rerolls - 1);
}

TEST_CASE("Tapping to hurry a round does not settle the next") {
    TestSession session{{"--scene", "journey", "--seed", "1"}};
    reach_first_choice(session);
    for (int taps = 0; taps < 30; ++taps) {
        session.tap(confirm);
        session.driver().wait(0.2);
    }
    CHECK(session.run().duel->round == 2);
}

TEST_CASE("A round of the Journey takes under three seconds") {
    TestSession session{{"--scene", "journey", "--seed", "1"}};
    reach_first_choice(session);
    session.tap(confirm);
    CHECK(session.wait_for({"bout.settle"}, 3));
}

TEST_CASE("Each hero's gift is played through the scenes") {
    const std::string hero = GENERATE("caua", "dandara", "bento");
    TestSession session{{"--hero", hero, "--difficulty", "easy", "--seed", "1"}, InputMethod::pad};
    bool offered = false;
    BotDriver bot_driver{session, recorded_run(hero)};
    bot_driver.on_decision = [&] {
        offered =
            offered || (session.scene() == "duel" && (session.says("bout.reroll") || session.says("ability.pocket") ||
                                                      session.says(session.run().setup.hero->gifts.front().name_key)));
    };
    bot_driver.play_until([](const Run& run) { return run.stats.levels == 3; });
    CHECK(offered);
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
