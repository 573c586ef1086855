#include "base/files.hpp"
#include "game/bot_driver.hpp"
#include "game/data_folder.hpp"
#include "game/layout.hpp"
#include "game/two_players.hpp"
#include "journey/quick.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;

void play_to_the_score(TestSession& session) {
    session.enter();
    BotDriver{session, Ending::won}.play_to_end();
    session.driver().wait(2);
    REQUIRE(session.scene() == "score");
}

/// From wheels that all show A.
void sign(TestSession& session, std::string_view initials) {
    for (const char letter : initials) {
        session.tap(up, letter - 'A');
        session.tap(confirm);
    }
}

} // namespace

TEST_CASE("The five-minute Journey plays with a stick and one button, and ends on a signed score") {
    const ScratchFolder folder;
    const std::string language = GENERATE(from_range(Strings::languages()));
    const Lines flags{"--data-dir", path_to_utf8(folder.path()), "--lang", language, "--seed", "2"};
    const auto with = [&](Lines more) {
        more.insert(more.end(), flags.begin(), flags.end());
        return more;
    };
    std::string points;
    {
        TestSession session{with({"--kiosk"}), InputMethod::pad};
        session.enter();
        CHECK(layout_faults(session) == nothing_in<Lines>);
        play_to_the_score(session);
        for (const char* scene : {"explore", "duel", "energy", "campfire"}) {
            CHECK_THAT(session.reported("scene"), Catch::Matchers::VectorContains(std::string{scene}));
        }
        points = std::to_string(quick_score(session.run()).total());
        CHECK(session.reads(points));
        sign(session, "ASS");
        CHECK(session.says("initials.refused"));
        CHECK(layout_faults(session) == nothing_in<Lines>);
        CHECK_FALSE(session.reads("S"));
        sign(session, "AUR");
        CHECK(session.reads("AUR"));
        CHECK(session.says("quick.best"));
        CHECK(layout_faults(session) == nothing_in<Lines>);
    }
    TestSession next_day{with({"--scene", "party"})};
    CHECK(next_day.reads("AUR"));
    CHECK(next_day.reads(points));
    CHECK_FALSE(next_day.reads("ASS"));
    for (const Action action : {right, down, left, down, down, right}) {
        CHECK(layout_faults(next_day) == nothing_in<Lines>);
        next_day.tap(action);
    }
}

TEST_CASE("A score stays on the board when its visitor walks off without signing") {
    const ScratchFolder folder;
    std::string points;
    {
        TestSession session{in_folder(folder, {"--kiosk", "--seed", "2"}), InputMethod::pad};
        session.enter();
        play_to_the_score(session);
        points = std::to_string(quick_score(session.run()).total());
        session.driver().wait(72);
        REQUIRE(session.scene() == "attract");
        CHECK(session.reported("attract").back() == "scores");
        CHECK(session.reads(points));
    }
    TestSession session{in_folder(folder, {"--scene", "party"})};
    CHECK(session.reads("???"));
    CHECK(session.reads(points));
}

TEST_CASE("Initials can be typed, even with the letters that are also controls") {
    TestSession session{{"--scene", "quick", "--seed", "2"}};
    play_to_the_score(session);
    for (const int key : {SDL_SCANCODE_W, SDL_SCANCODE_X, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_P, SDL_SCANCODE_D,
                          SDL_SCANCODE_S, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE}) {
        session.tap_key(key);
    }
    CHECK(session.reads("WPE"));
    session.tap_key(SDL_SCANCODE_S);
    CHECK(session.focused().id == "party.duel");
}

TEST_CASE("W A S D turn the wheels for whoever plays on that half of the keyboard, until another letter is typed") {
    const auto [keys, initials] =
        GENERATE(table<std::string, std::string>({{"WWDSDWAW  ", "CAB"}, {"SAM ", "SAM"}, {"IDA ", "IDA"}}));
    TestSession session{{"--scene", "quick", "--seed", "2"}};
    play_to_the_score(session);
    session.tap_key(SDL_SCANCODE_TAB);
    for (const char key : keys) {
        session.tap_key(key == ' ' ? SDL_SCANCODE_SPACE : SDL_SCANCODE_A + (key - 'A'));
    }
    CHECK(session.game().context().scores.get().entries.at(0).initials == initials);
}

TEST_CASE("Party turns back to the scores of earlier days") {
    const ScratchFolder folder;
    store(folder, "scores", HighScores{{{2020'02'29, "ANA", "jaci", 812}, {2019'12'31, "RUI", "bento", 930}}});
    TestSession session{in_folder(folder, {"--scene", "party", "--lang", GENERATE(from_range(Strings::languages()))})};
    CHECK_FALSE(session.reads("ANA"));
    session.focus_on("scores-day");
    session.tap(left);
    CHECK(session.reads("ANA"));
    CHECK(session.sees("2020"));
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.tap(left);
    CHECK(session.reads("RUI"));
    CHECK_FALSE(session.reads("ANA"));
}

TEST_CASE("The owner's five-minute Journey leaves the saved run to be continued") {
    TestSession session{{"--scene", "journey", "--seed", "5"}};
    session.tap(pause);
    session.choose("menu.main");
    session.choose("party.name");
    session.enter();
    play_to_the_score(session);
    sign(session, "ANA");
    session.choose("party.more");
    session.choose("menu.back");
    session.choose("journey.continue");
    CHECK(session.scene() == "duel");
    CHECK(session.run().setup.seed == 5);
    CHECK_FALSE(is_quick(session.run()));
}

TEST_CASE("A duel for two is one press from the attract mode, and plays on two sticks with a button each") {
    const bool on_pads = GENERATE(false, true);
    TestSession session{{"--kiosk", "--seed", "3"}};
    if (on_pads) {
        session.driver().plug(1);
        session.driver().plug(2);
    }
    on_pads ? session.tap_button(2, SDL_CONTROLLER_BUTTON_B) : session.tap(back);
    session.driver().wait(0.5);
    join_two_players(session, on_pads ? InputMethod::pad : InputMethod::keyboard);
    REQUIRE(session.scene() == "draft");
    for (int turn = 0; turn < 2000 && session.reported("winner").empty(); ++turn) {
        on_pads ? session.tap_button(1 + turn % 2, SDL_CONTROLLER_BUTTON_A)
                : session.tap_key(turn % 2 == 0 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RETURN);
        session.driver().wait(0.6);
    }
    CHECK(session.reported("winner").size() == 1);
}

TEST_CASE("The attract mode cycles through the title, real play and the card, and rumbles no pad") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    TestSession session{{"--kiosk", "--idle-seconds", "2", "--seed", "1", "--lang", language}};
    session.driver().plug(1);
    // With no scores yet, the title takes the place of their table.
    const Lines cycle{"title", "explore", "duel", "how-to-play", "tally", "campfire", "title"};
    int max_steps = 0;
    int max_rounds = 0;
    for (int seconds = 0; seconds < 120 && session.reported("attract").size() < cycle.size(); ++seconds) {
        const std::string act = session.reported("attract").back();
        if (act == "explore") {
            max_steps = session.run().map.steps;
        } else if (act == "duel") {
            max_rounds = session.run().duel.value().round;
        } else if (act == "title" || act == "how-to-play") {
            CHECK(layout_faults(session) == nothing_in<Lines>);
        }
        session.driver().wait(1);
    }
    CHECK(session.reported("attract") == cycle);
    CHECK(session.reported("scene") == Lines(cycle.size(), "attract"));
    CHECK(max_steps > 10);
    CHECK(max_rounds > 2);
    CHECK(session.reported("winner").empty());
    CHECK(session.driver().rumble(1).count == 0);
}

TEST_CASE("Any button at any moment of the attract mode starts a game") {
    TestSession session{{"--kiosk", "--seed", "1"}};
    // The second falls in the transition between two acts.
    session.driver().wait(GENERATE(1.0, 7.1));
    SECTION("a key that means nothing") {
        session.tap_key(SDL_SCANCODE_K);
    }
    SECTION("a button that means nothing") {
        session.tap_button(1, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    }
    SECTION("a click") {
        session.click(Point{5, 5});
    }
    session.driver().wait(0.5);
    CHECK(session.scene() == "quick-start");
}

TEST_CASE("A press just as the attract mode changes its act still starts a game") {
    const int tenths = GENERATE(range(66, 74));
    TestSession session{{"--kiosk"}};
    session.driver().wait(tenths / 10.0);
    session.enter();
    CHECK(session.scene() == "quick-start");
}

TEST_CASE("Outside the kiosk only an idle title starts the attract mode, which gives way to the title again") {
    TestSession session{{"--scene", "duel", "--idle-seconds", "5"}};
    session.driver().wait(30);
    CHECK(session.reported("attract").empty());
    session.tap(back);
    session.driver().wait(4);
    CHECK(session.scene() == "title");
    session.driver().wait(12);
    CHECK(session.scene() == "attract");
    session.enter();
    CHECK(session.scene() == "title");
    CHECK(session.has_control("title.quit"));
    CHECK_FALSE(session.has_control("journey.continue"));
}

} // namespace breath
