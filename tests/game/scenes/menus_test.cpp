#include "game/test_session.hpp"
#include "game/two_players.hpp"
#include "scenes/common/numbers.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"

#include <SDL.h>

#include <chrono>

namespace breath {

using enum Action;

TEST_CASE("Options take effect at once and are there at the next start") {
    const ScratchFolder data;
    const Lines flags{"--data-dir", path_to_utf8(data.path())};
    const InputMethod method = GENERATE(InputMethod::keyboard, InputMethod::pad);
    {
        TestSession session{flags, method};
        session.tap({up, up, confirm, left, left, down, right, down, down, confirm, down, down, left});
        CHECK(session.reads(Strings{"pt"}("options.name")));
        CHECK(session.game().engine().window.fullscreen());
    }
    CHECK(stored<Settings>(data, "settings") ==
          Settings{.music_volume = 5, .effects_volume = 9, .fullscreen = true, .language = "pt"});
    TestSession session{flags, method};
    CHECK(session.reads(Strings{"pt"}("duel.name")));
    CHECK(session.game().engine().window.fullscreen());
}

TEST_CASE("Flags win over the options for one run and are not saved") {
    const ScratchFolder data;
    store(data, "settings", Settings{.music_volume = 5, .effects_volume = 9, .fullscreen = true, .language = "pt"});
    {
        TestSession session{{"--data-dir", path_to_utf8(data.path()), "--lang", "en", "--windowed"}};
        CHECK(session.reads(Strings{"en"}("duel.name")));
        CHECK_FALSE(session.game().engine().window.fullscreen());
        session.tap({up, up, confirm, left});
    }
    CHECK(stored<Settings>(data, "settings") ==
          Settings{.music_volume = 4, .effects_volume = 9, .fullscreen = true, .language = "pt"});
}

TEST_CASE("The player is told when the settings cannot be read or saved") {
    const ScratchFolder data;
    SECTION("a broken file") {
        data.write("settings.json", R"({"version": 1, "mus)");
        TestSession session{{"--data-dir", path_to_utf8(data.path())}};
        CHECK(session.says("error.settings.lost"));
    }
    SECTION("a folder that cannot be made") {
        TestSession session{{"--data-dir", path_to_utf8(data.write("file", "") / "inside")}};
        session.tap_key(SDL_SCANCODE_F11);
        // The save fails on a thread of its own, which the game's simulated time does not wait for.
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{30};
        while (!session.says("error.saves.failed") && std::chrono::steady_clock::now() < deadline) {
            SDL_Delay(10);
            session.game().step();
        }
        CHECK(session.says("error.saves.failed"));
        CHECK(session.game().engine().window.fullscreen());
    }
}

TEST_CASE("The language is the chosen one, then the system's, then English") {
    CHECK(resolve_language("en", {"pt"}) == "en");
    CHECK(resolve_language("", {"fr", "pt", "en"}) == "pt");
    CHECK(resolve_language("", {"fr"}) == "en");
}

TEST_CASE("The mouse works every kind of control") {
    TestSession session{{}};
    session.click("options.name");
    session.click(Point{376, session.control("options.music").area.centre().y});
    session.click(Point{470, session.control("options.effects").area.centre().y});
    CHECK(session.game().context().settings_store.current() ==
          Settings{.music_volume = 3, .effects_volume = 9, .fullscreen = false, .language = ""});
    session.driver().set_mouse_button(SDL_BUTTON_RIGHT, true);
    session.click("energy.name");
    session.click(Point{612, session.control("energy.level").area.centre().y});
    CHECK(session.reads("21"));
    session.click("energy.level");
    session.click("key:9");
    session.click("menu.ok");
    session.click("energy.start");
    REQUIRE(session.wait_for({"menu.main"}, 10));
    CHECK(session.reported("energy") == Lines{"14"});
    session.click("menu.main");
    session.click("title.quit");
    CHECK(session.game().finished());
}

TEST_CASE("Back on the title points at Quit and does not quit") {
    TestSession session{{}};
    session.tap(back, 3);
    CHECK_FALSE(session.game().finished());
    session.tap(confirm);
    CHECK(session.game().finished());
}

TEST_CASE("Leaving a set-up keeps what was typed on it") {
    TestSession session{{"--scene", "duel"}};
    session.click("duel.name_field");
    session.fill_in("Wanda Sá");
    session.tap(back);
    session.driver().wait(0.5);
    session.choose("duel.name");
    CHECK(session.reported("scene") == Lines{"duel", "text-entry", "duel", "title", "duel"});
    CHECK(session.reads("Wanda Sá"));
    session.tap(back);
    session.driver().wait(0.5);
    session.choose("party.name");
    session.choose("party.duel");
    join_two_players(session, InputMethod::keyboard);
    CHECK(session.scene() == "draft");
    CHECK(session.game().session().duel.sides[0].fighter.name == "Wanda Sá");
}

TEST_CASE("Numbers are written as each language writes them", "[wording]") {
    const Strings english{"en"};
    const Strings portuguese{"pt"};
    CHECK(grouped(english, 9999) == "9999");
    CHECK(grouped(english, 100'000) == "100,000");
    CHECK(grouped(portuguese, 1'234'567) == "1.234.567");
    CHECK(ungrouped(portuguese, "1.234.567") == "1234567");
    CHECK(ungrouped(english, "1,000") == "1000");
    for (const char* not_thousands : {"1.5", "1,000", "0.500", "12.34.567", "1234.567", ".500"}) {
        CHECK(ungrouped(portuguese, not_thousands) == not_thousands);
    }
    CHECK(percentage(portuguese, 0.5905, false) == "59,05%");
    CHECK(percentage(english, 1e-9, false) == "<0.01%");
    CHECK(percentage(english, 1, false) == ">99.99%");
    CHECK(percentage(english, 1, true) == "100%");
}

} // namespace breath
