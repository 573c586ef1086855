#include "base/calendar.hpp"
#include "base/files.hpp"
#include "game/layout.hpp"
#include "game/test_session.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"
#include "support/test_content.hpp"

#include <SDL.h>

namespace breath {
namespace {

namespace fs = std::filesystem;
using enum Action;

void close_window(TestSession& session) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE};
    session.send(event);
}

std::map<fs::path, std::string> files_in(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        files[entry.path()] = entry.is_directory() ? "" : read_file(entry.path(), 1'000'000);
    }
    return files;
}

} // namespace

TEST_CASE("The kiosk opens full screen on its attract mode, from the flag or from the menu") {
    const bool by_flag = GENERATE(true, false);
    TestSession session{by_flag ? Lines{"--kiosk"} : Lines{}};
    if (!by_flag) {
        session.choose("party.name");
        session.choose("kiosk.name");
        CHECK(session.says("kiosk.warning"));
        session.choose("kiosk.open");
    }
    CHECK(session.scene() == "attract");
    CHECK(session.game().engine().window.fullscreen());
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    for (const Hero& hero : frozen_content().heroes) {
        CHECK(session.game().session().journey.unlocked(hero));
    }
}

TEST_CASE("Whatever visitors press, the kiosk stays open and the owner's files stay as they were") {
    const int seed = GENERATE(range(0, 6));
    const ScratchFolder folder;
    for (const std::string name : {"run", "journal", "settings"}) {
        fs::copy(fixture(name + "-version-1.json"), folder.path() / (name + ".json"));
    }
    const auto before = files_in(folder.path());
    {
        constexpr std::array starts{"title", "party", "journey", "campfire", "tournament", "duel"};
        TestSession session{{"--kiosk", "--scene", starts.at(seed), "--seed", std::to_string(seed), "--data-dir",
                             path_to_utf8(folder.path())}};
        SDL_SetClipboardText("Secret 7");
        Random monkey{static_cast<std::uint64_t>(seed)};
        for (int turn = 0; turn < 1500; ++turn) {
            const int choice = monkey.between(0, 19);
            if (choice < 9) {
                session.tap(static_cast<Action>(monkey.between(0, static_cast<int>(back))));
            } else if (choice < 12) {
                session.tap_button(monkey.between(1, 2), monkey.between(0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT));
            } else if (choice < 15) {
                session.click(Point{monkey.between(0, 639), monkey.between(0, 359)});
            } else if (choice < 18) {
                session.tap_key(monkey.between(SDL_SCANCODE_A, SDL_SCANCODE_UP));
            } else if (choice == 18) {
                session.driver().drop_file(path_to_utf8(fixture("campfire-sample.in")));
            } else {
                close_window(session);
            }
            REQUIRE_FALSE(session.game().finished());
            REQUIRE(session.game().engine().window.fullscreen());
        }
        CHECK_THAT(session.reported("scene"), !Catch::Matchers::VectorContains(std::string{"files"}));
    }
    auto after = files_in(folder.path());
    std::erase_if(after, [](const auto& file) { return path_to_utf8(file.first.filename()).starts_with("scores."); });
    CHECK(after == before);
}

TEST_CASE("A visitor cannot paste the host's clipboard or quit by shortcut, but a shutdown still ends the kiosk") {
    TestSession session{{"--kiosk", "--scene", "title"}};
    CHECK_FALSE(session.has_control("title.quit"));
    session.choose("duel.name");
    session.choose("duel.name_field");
    REQUIRE(session.scene() == "text-entry");
    SDL_SetClipboardText("Secret");
    session.press_paste();
    CHECK_FALSE(session.sees("Secret"));

    session.driver().set_key(SDL_SCANCODE_LGUI, true);
    session.send({.type = SDL_QUIT});
    CHECK_FALSE(session.game().finished());
    session.driver().set_key(SDL_SCANCODE_LGUI, false);
    session.send({.type = SDL_QUIT});
    CHECK(session.game().finished());
}

TEST_CASE("An idle kiosk counts down, and the next visitor finds nothing of the last") {
    TestSession session{{"--kiosk", "--scene", "title", "--idle-seconds", "20"}};
    session.game().context().change_settings([](Settings& settings) { settings.language = "pt"; });
    session.choose("energy.name");
    const std::string playing = session.scene();
    session.driver().wait(19);
    CHECK(session.scene() == playing);
    session.driver().wait(2);
    REQUIRE(session.scene() == "countdown");
    CHECK(layout_faults(session) == nothing_in<Lines>);

    SECTION("unless a press, which does nothing else, shows that somebody is there") {
        session.tap(back);
        session.driver().wait(19);
        CHECK(session.scene() == playing);
        CHECK(session.game().engine().strings.language() == "pt");
    }
    SECTION("with no input") {
        session.driver().wait(10);
        CHECK(session.scene() == "attract");
        CHECK(session.game().engine().strings.language() == "en");
    }
}

TEST_CASE("Neither a drifting stick nor one that is stuck keeps the kiosk awake") {
    const double lean = GENERATE(0.2, 0.6);
    TestSession session{{"--kiosk", "--scene", "party", "--idle-seconds", "3"}};
    Random drift{1};
    for (int tenth = 0; tenth < 80; ++tenth) {
        session.driver().tilt_stick(1, {lean + drift.between(-15, 15) / 100.0, drift.between(-20, 20) / 100.0});
        session.driver().wait(0.1);
    }
    CHECK(session.scene() == "attract");
}

TEST_CASE("A show that plays by itself is not idle, but its result is") {
    const bool campfire = GENERATE(true, false);
    TestSession session{{"--kiosk", "--scene", campfire ? "campfire" : "energy", "--idle-seconds", "2"}};
    session.enter();
    for (int seconds = 0; seconds < 200 && session.scene() != "countdown"; ++seconds) {
        session.driver().wait(1);
    }
    CHECK(session.scene() == "countdown");
    CHECK(session.reported(campfire ? "winner" : "energy").size() == 1);
}

TEST_CASE("The host's menu takes the whole chord for three seconds, and only in the kiosk") {
    TestSession kiosk{{"--kiosk", "--lang", GENERATE(from_range(Strings::languages()))}};
    kiosk.call_host(2.8);
    kiosk.hold_keys({SDL_SCANCODE_LCTRL, SDL_SCANCODE_H}, 4);
    kiosk.hold_keys({SDL_SCANCODE_LCTRL, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_G, SDL_SCANCODE_H}, 4);
    CHECK(kiosk.scene() == "attract");
    kiosk.call_host();
    CHECK(kiosk.scene() == "host");
    CHECK(layout_faults(kiosk) == nothing_in<Lines>);

    kiosk.tap_button(1, SDL_CONTROLLER_BUTTON_DPAD_UP);
    kiosk.tap_button(1, SDL_CONTROLLER_BUTTON_A);
    CHECK(kiosk.scene() == "host");
    kiosk.driver().wait(61);
    CHECK(kiosk.scene() == "attract");
}

TEST_CASE("The host's volume is saved, and leaving the kiosk restores the owner's kind of window") {
    const ScratchFolder folder;
    const bool fullscreen = GENERATE(false, true);
    store(folder, "settings", Settings{.fullscreen = fullscreen});
    {
        TestSession session{{"--kiosk", "--data-dir", path_to_utf8(folder.path())}};
        session.call_host();
        session.tap({down, left, left});
        session.choose("host.leave");
        CHECK(session.game().engine().window.fullscreen() == fullscreen);
    }
    CHECK(stored<Settings>(folder, "settings") == Settings{.music_volume = 5, .fullscreen = fullscreen});
}

TEST_CASE("The host sets the volume, clears the scores and leaves") {
    const ScratchFolder folder;
    fs::copy(fixture("run-version-1-map.json"), folder.path() / "run.json");
    TestSession session{{"--kiosk", "--scene", "party", "--data-dir", path_to_utf8(folder.path())}};
    ScoreStore& store = session.game().context().scores;
    store.change([](HighScores& scores) { scores.add({today(), "ANA", "jaci", 700}); });

    session.call_host();
    session.tap({down, left, left, back});
    session.driver().wait(0.1);
    CHECK(session.scene() == "party");
    CHECK(session.game().context().settings_store.current().music_volume == 5);

    session.call_host();
    session.choose("host.clear");
    session.enter();
    CHECK(store.get().entries.size() == 1);
    session.enter();
    session.choose("host.clear_yes");
    CHECK(store.get().entries.empty());

    session.choose("host.leave");
    CHECK(session.scene() == "title");
    CHECK(session.has_control("journey.continue"));
    CHECK_FALSE(session.game().engine().window.fullscreen());
    session.call_host();
    CHECK(session.scene() == "title");
    close_window(session);
    CHECK(session.game().finished());
}

} // namespace breath
