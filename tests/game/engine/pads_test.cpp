#include "game/options.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;
using Model = VirtualPad::Model;

const Lines duel{"--fighter", "Ana 900 30", "--fighter", "Bia 900 30", "--rolls", "50,50,50,50"};

} // namespace

TEST_CASE("Each pad is pictured in its maker's style, or in the one chosen") {
    struct Case {
        Model model;
        PadStyle chosen;
        std::string confirm_glyph;
    };
    // SDL's A is the lowest button, except on a Nintendo pad, where it is the A on the right.
    const Case it = GENERATE(Case{Model::xbox, PadStyle::automatic, "xbox_south"},
                             Case{Model::playstation, PadStyle::automatic, "playstation_south"},
                             Case{Model::nintendo, PadStyle::automatic, "nintendo_east"},
                             Case{Model::xbox, PadStyle::nintendo, "nintendo_south"},
                             Case{Model::nintendo, PadStyle::playstation, "playstation_east"});
    CAPTURE(it.confirm_glyph);
    TestSession session{{}, InputMethod::pad};
    session.driver().plug(2);
    session.driver().plug(1, it.model);
    open_options(session, "options.pad");
    session.focus_on("options.glyphs");
    session.tap(right, static_cast<int>(it.chosen));
    session.tap(back);
    CHECK(shows(session, it.confirm_glyph));
}

TEST_CASE("A Nintendo pad that SDL reports by place shows the button in that place") {
    TestSession session{{}, InputMethod::pad};
    session.driver().plug(1, Model::nintendo);
    session.tap(down);
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    CHECK(shows(session, "nintendo_south"));
    SDL_ResetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS);
}

TEST_CASE("Confirm and back can change places on a pad") {
    TestSession session{{}, InputMethod::pad};
    open_options(session, "options.pad");
    session.choose("options.swap");
    CHECK(session.scene() == "options");
    session.tap_button(1, SDL_CONTROLLER_BUTTON_A);
    CHECK(session.scene() == "title");
    CHECK(shows(session, "xbox_east"));
    session.tap_button(1, SDL_CONTROLLER_BUTTON_B);
    CHECK(session.scene() == "options");

    session.click("controls.name");
    ask_to_bind(session, {Scheme::pad, back});
    session.tap_button(1, SDL_CONTROLLER_BUTTON_BACK);
    session.tap_button(1, SDL_CONTROLLER_BUTTON_BACK);
    CHECK(session.scene() == "options");
}

TEST_CASE("A joystick with no mapping plays by its hat or its axes and its first two buttons") {
    TestSession session{{}};
    InputDriver& driver = session.driver();
    driver.plug(1, Model::joystick);
    REQUIRE(SDL_IsGameController(SDL_NumJoysticks() - 1) == SDL_FALSE);
    session.focus_on("options.name");
    session.tap_button(1, 0);
    CHECK(session.scene() == "options");
    CHECK(shows(session, "hat_sideways"));
    CHECK(session.reads("2"));

    const auto volume = [&] { return session.game().context().settings_store.current().music_volume; };
    driver.set_hat(1, SDL_HAT_LEFT);
    driver.set_hat(1, SDL_HAT_CENTERED);
    CHECK(volume() == 6);
    driver.tilt_stick(1, {-1, 0});
    driver.tilt_stick(1, {0, 0});
    CHECK(volume() == 5);
    // One lever that reports as both.
    driver.tilt_stick(1, {1, 0});
    driver.set_hat(1, SDL_HAT_RIGHT);
    CHECK(volume() == 6);
    session.tap_button(1, 1);
    CHECK(session.scene() == "title");
}

TEST_CASE("A mapping in the data folder's gamecontrollerdb.txt makes a joystick a gamepad") {
    const ScratchFolder data;
    const auto file = data.path() / "gamecontrollerdb.txt";
    {
        TestSession session{{}};
        session.driver().plug(1, Model::joystick);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(SDL_NumJoysticks() - 1), guid.data(), guid.size());
        replace_file(file, std::string{"\xEF\xBB\xBF"} + guid.data() +
                               ",Panel,a:b7,b:b8,platform:" + SDL_GetPlatform() + ",\r\n");
        Pads& pads = session.game().engine().input.pads();
        REQUIRE(pads.scheme(0) == Scheme::joystick);
        pads.load_mappings(file);
        CHECK(pads.connected_slots() == std::vector{0});
        CHECK(pads.scheme(0) == Scheme::pad);
    }
    TestSession session{{"--data-dir", path_to_utf8(data.path())}};
    session.driver().plug(1, Model::joystick);
    session.focus_on("options.name");
    session.tap_button(1, 7);
    CHECK(session.scene() == "options");
}

TEST_CASE("A gamecontrollerdb.txt that cannot be read is named") {
    const ScratchFolder data;
    std::filesystem::create_directory(data.path() / "gamecontrollerdb.txt");
    TestSession session{{"--data-dir", path_to_utf8(data.path())}};
    CHECK(session.sees("gamecontrollerdb.txt"));
}

TEST_CASE("PlayStation pads are asked to rumble over Bluetooth only while rumble is on") {
    TestSession session{{}};
    for (const bool on : {true, false}) {
        for (const char* hint : {SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE}) {
            CHECK(SDL_GetHint(hint) == std::string{on ? "1" : "0"});
        }
        set_options(session, [](Settings& settings) { settings.rumble = false; });
    }
}

TEST_CASE("A pad is recognised by its serial number, then its model, then its path") {
    const PadIdentity pad{"model", "serial", "port 1"};
    CHECK(identity_match_score(pad, {"by cable", "serial", "port 2"}) >
          identity_match_score(pad, {"model", "", "port 1"}));
    CHECK(identity_match_score(pad, {"model", "", "port 1"}) > identity_match_score(pad, {"model", "", "port 2"}));
    CHECK(identity_match_score(pad, {"model", "", "port 2"}) > 0);
    CHECK(identity_match_score(pad, {"model", "its twin", "port 1"}) == 0);
    CHECK(identity_match_score(pad, {"another", "", "port 1"}) == 0);
}

TEST_CASE("Two pads that come back in the other order return to their own players") {
    TestSession session{{"--scene", "duel", "--rolls", "50,50"}};
    InputDriver& driver = session.driver();
    const Model model = GENERATE(Model::plain, Model::joystick);
    driver.plug(1, model);
    driver.plug(2, model);
    session.tap({up, right, right, right, down});
    session.enter();
    driver.unplug(1);
    driver.unplug(2);
    CHECK(session.scene() == "pause");
    driver.plug(2, model);
    driver.plug(1, model);
    session.tap_button(1, SDL_CONTROLLER_BUTTON_B);
    for (const int pad : {2, 1}) {
        session.tap_button(pad, SDL_CONTROLLER_BUTTON_A);
        CHECK(session.says("duel.roll", {{"name", Message{"cast.jaci.name"}}}) == (pad == 2));
    }
}

TEST_CASE("Losing a pad with a button held pauses every kind of play") {
    const ScratchFolder folder;
    const std::string roster = path_to_utf8(folder.write("camp.txt", "3\nAna 7\nBia 9\nCaio 5\n"));
    const std::vector<Lines> modes{duel, {"--scene", "journey", "--seed", "3"}, {"--roster", roster}};
    TestSession session{modes.at(GENERATE(0, 1, 2)), InputMethod::pad};
    const std::string playing = session.scene();
    CAPTURE(playing);
    session.set(confirm, true);
    session.set(right, true);
    session.driver().unplug(1);
    CHECK(session.scene() == "pause");
    CHECK_FALSE(session.game().engine().input.held(confirm));
    CHECK_FALSE(session.game().engine().input.held(right));
    session.driver().wait(5);
    CHECK(session.reported("winner").empty());
    session.tap(pause);
    CHECK(session.scene() == playing);
}

TEST_CASE("A pad pulled out while it rumbles pauses, and rumbles again once it is back") {
    TestSession session{duel, InputMethod::pad};
    session.tap(confirm);
    for (int steps = 0; steps < 600 && session.driver().rumble(1).count == 0; ++steps) {
        session.driver().wait(1.0 / 60);
    }
    REQUIRE(session.driver().rumble(1).count == 1);
    session.driver().unplug(1);
    CHECK(session.scene() == "pause");
    session.tap(pause);
    REQUIRE(session.wait_for({"duel.roll", {{"name", "Ana"}}}, 6));
    session.tap(confirm);
    session.driver().wait(8);
    CHECK(session.driver().rumble(1).count == 1);
}

TEST_CASE("A pad lost between two screens pauses the second") {
    TestSession session{{"--scene", "duel"}, InputMethod::pad};
    session.tap(confirm);
    session.driver().unplug(1);
    session.driver().wait(0.5);
    CHECK(session.scene() == "pause");
}

TEST_CASE("Plugging a pad in again and again leaves SDL with no more mappings") {
    TestSession session{{}};
    const auto mappings_after_plugging = [&] {
        session.driver().plug(1);
        session.driver().unplug(1);
        return SDL_GameControllerNumMappings();
    };
    const int at_first = mappings_after_plugging();
    CHECK(mappings_after_plugging() == at_first);
}

TEST_CASE("Input is ignored while the window has no focus") {
    TestSession session{{}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.focus_on("options.name");
    session.set(skip, true);
    session.driver().set_focus(false);
    CHECK_FALSE(session.game().engine().input.held(skip));
    session.tap({down, confirm});
    session.driver().tilt_stick(1, {0, 1});
    session.driver().tilt_stick(1, {0, 0});
    CHECK(session.scene() == "title");
    session.driver().set_focus(true);
    session.tap(confirm);
    CHECK(session.scene() == "options");
}

} // namespace breath
