#include "engine/ui/navigation.hpp"
#include "game/options.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {

using enum Action;

TEST_CASE("A stick has a dead zone, and does not stutter at its edge") {
    CHECK(stick_direction({0.3, -0.4}, std::nullopt) == std::nullopt);
    CHECK(stick_direction({0.3, -0.6}, std::nullopt) == up);
    CHECK(stick_direction({0.3, -0.4}, up) == up);
    CHECK(stick_direction({0.7, -0.6}, up) == up);
    CHECK(stick_direction({0.7, -0.2}, up) == right);
    CHECK(stick_direction({0, -0.2}, up) == std::nullopt);
}

TEST_CASE("A stick moves a menu once, and its drift does not") {
    TestSession session{{}};
    session.driver().tilt_stick(1, {0.1, 0.3});
    session.driver().wait(2);
    CHECK(session.says("title.about_journey"));
    CHECK(session.says("key.Return"));
    session.driver().tilt_stick(1, {0, 0.9});
    session.driver().tilt_stick(1, {0, 1});
    session.driver().tilt_stick(1, {0, 0});
    CHECK(session.says("title.about_duel"));
}

TEST_CASE("A held button repeats after a pause, and stops when let go") {
    TestSession session{{"--scene", "energy"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.tap(up);
    session.set(increase, true);
    session.driver().wait(0.3);
    CHECK(session.reads("21"));
    session.driver().wait(0.3);
    session.set(increase, false);
    session.driver().wait(1);
    CHECK(session.reads("25"));
}

TEST_CASE("A click held on a stepper repeats") {
    TestSession session{{"--scene", "energy"}};
    session.driver().move_mouse({612, session.area_of("20").y});
    session.driver().set_mouse_button(SDL_BUTTON_LEFT, true);
    session.driver().wait(0.6);
    CHECK(session.reads("25"));
}

TEST_CASE("A pad pulled out with a button held stops repeating") {
    TestSession session{{"--scene", "energy"}, InputMethod::pad};
    session.tap(up);
    session.set(increase, true);
    session.driver().unplug(1);
    session.driver().wait(2);
    CHECK(session.reads("21"));
}

TEST_CASE("Prompts follow the device last used") {
    TestSession session{{}};
    CHECK(session.says("key.Return"));
    session.tap_button(1, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    CHECK_FALSE(session.says("key.Return"));
    session.tap_key(SDL_SCANCODE_W);
    CHECK(session.says("key.Return"));
    CHECK(session.says("title.about_journey"));
}

TEST_CASE("Letter keys only write while a text box is open") {
    TestSession session{{"--scene", "duel"}};
    session.click("duel.name_field");
    session.driver().type(" ");
    session.tap_key(SDL_SCANCODE_SPACE);
    session.tap_key(SDL_SCANCODE_P);
    CHECK(session.scene() == "text-entry");
    CHECK(session.says("cast.jaci.name"));
    session.fill_in("Jose\u0301");
    CHECK(session.reads("José"));
}

TEST_CASE("The keypad's arrows move, unless the player has given them a role") {
    TestSession session{{}};
    session.tap_key(SDL_SCANCODE_KP_2);
    CHECK(session.says("title.about_duel"));
    session.tap_key(SDL_SCANCODE_KP_8);
    CHECK(session.says("title.about_journey"));
    open_options(session);
    session.focus_on("options.music");
    const auto volume_after = [&](int key) {
        session.tap_key(key);
        return session.game().context().settings_store.current().music_volume;
    };
    CHECK(volume_after(SDL_SCANCODE_KP_4) == 6);
    CHECK(volume_after(SDL_SCANCODE_KP_6) == 7);
    set_options(session, [](Settings& next) { next.bindings.bind({Scheme::left_keys, right}, SDL_SCANCODE_KP_4); });
    CHECK(volume_after(SDL_SCANCODE_KP_4) == 8);
}

TEST_CASE("In a text box the keypad's arrows only write their digits") {
    TestSession session{{"--scene", "energy"}};
    session.click("energy.level");
    session.driver().type("1");
    for (const auto& [key, digit] : {std::pair{SDL_SCANCODE_KP_8, "8"}, std::pair{SDL_SCANCODE_KP_2, "2"}}) {
        session.driver().set_key(key, true);
        CHECK_FALSE(session.says("entry.help_keys"));
        session.driver().type(digit);
        session.driver().set_key(key, false);
    }
    session.tap_key(SDL_SCANCODE_KP_ENTER);
    CHECK(session.scene() == "energy");
    CHECK(session.reads("182"));
}

TEST_CASE("The focus moves to the next control, and wraps at the edge") {
    const std::vector<Rect> areas{{0, 0, 40, 10}, {50, 0, 40, 10}, {0, 20, 40, 10}, {50, 20, 40, 10}, {0, 40, 90, 10}};
    CHECK(neighbour(areas, 0, right) == 1);
    CHECK(neighbour(areas, 1, down) == 3);
    CHECK(neighbour(areas, 3, down) == 4);
    CHECK(neighbour(areas, 3, right) == 2);
    CHECK(neighbour(areas, 1, up) == 4);
}

} // namespace breath
