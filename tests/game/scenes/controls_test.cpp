#include "base/control_names.hpp"
#include "engine/ui/glyphs.hpp"
#include "game/layout.hpp"
#include "game/options.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;

const Bindings& bindings_of(TestSession& session) {
    return session.game().engine().input.bindings();
}

Message role_of(const std::string& action, const std::string& scheme) {
    return {"controls.role",
            {{"action", Message{"controls.action." + action}}, {"scheme", Message{"controls.scheme." + scheme}}}};
}

void bind_key(TestSession& session, Role role, int scancode) {
    ask_to_bind(session, role);
    session.tap_key(scancode);
}

void leave_controls(TestSession& session) {
    for (int screens = 0; screens < 2; ++screens) {
        session.driver().set_mouse_button(SDL_BUTTON_RIGHT, true);
        session.driver().set_mouse_button(SDL_BUTTON_RIGHT, false);
    }
}

} // namespace

TEST_CASE("The stored names of keys are SDL's") {
    for (int key = 0; key < SDL_NUM_SCANCODES; ++key) {
        if (const std::string name = control_name(Scheme::left_keys, key); !name.empty() && !name.starts_with("Key ")) {
            // SDL has the platform's own word for Alt.
            if (!name.ends_with("Alt")) {
                CHECK(name == SDL_GetScancodeName(static_cast<SDL_Scancode>(key)));
            }
        }
    }
}

TEST_CASE("A key is bound by pressing it, however late, and is there at the next start") {
    const ScratchFolder data;
    const Lines flags{"--data-dir", path_to_utf8(data.path())};
    {
        TestSession session{flags};
        session.choose("options.name");
        session.choose("controls.name");
        session.tap({right, down, down, down, down, confirm});
        session.driver().wait(20);
        REQUIRE(session.says("controls.role", role_of("confirm", "keyboard_right").arguments));
        session.tap_key(SDL_SCANCODE_K);
        CHECK(session.scene() == "controls");
    }
    TestSession session{flags};
    CHECK(session.reads("K"));
    CHECK_FALSE(session.says("key.Return"));
    session.focus_on("options.name");
    session.tap_key(SDL_SCANCODE_RETURN);
    session.tap_key(SDL_SCANCODE_KP_ENTER);
    CHECK(session.scene() == "title");
    session.tap_key(SDL_SCANCODE_K);
    CHECK(session.scene() == "options");
}

TEST_CASE("Every action can be bound on every device") {
    TestSession session{{}};
    session.driver().plug(1);
    session.driver().plug(2, VirtualPad::Model::joystick);
    open_options(session, "controls.name");
    const Scheme scheme = GENERATE(from_range(all_schemes));
    // Each takes the control of the one before, so that one key does for all.
    for (const Action action : all_actions) {
        CAPTURE(id_of(scheme), id_of(action));
        const auto set = [&](bool is_down) {
            is_keyboard(scheme) ? session.driver().set_key(SDL_SCANCODE_F5, is_down)
                                : session.driver().set_button(scheme == Scheme::pad ? 1 : 2, 7, is_down);
        };
        ask_to_bind(session, {scheme, action});
        set(true);
        set(false);
        REQUIRE(session.scene() == "controls");
        ask_to_bind(session, {is_keyboard(scheme) ? Scheme::pad : Scheme::left_keys, up});
        set(true);
        CHECK(session.game().engine().input.held(action));
        set(false);
        if (session.scene() == "binding") {
            session.click(Point{});
        }
    }
}

TEST_CASE("A taken key swaps, across the keyboard too, and reset puts all back") {
    TestSession session{{}};
    open_options(session, "controls.name");
    bind_key(session, {Scheme::right_keys, confirm}, SDL_SCANCODE_ESCAPE);
    CHECK(session.says("controls.swapped", {{"role", role_of("back", "keyboard_left")}}));
    session.tap_key(SDL_SCANCODE_RETURN);
    CHECK(session.scene() == "options");
    session.tap_key(SDL_SCANCODE_ESCAPE);
    CHECK(session.scene() == "controls");

    session.click("controls.reset");
    CHECK(bindings_of(session) != Bindings{});
    session.click("controls.reset");
    CHECK(bindings_of(session) == Bindings{});
}

TEST_CASE("The wait for a key can be left with nothing changed") {
    TestSession session{{}};
    session.driver().plug(1);
    open_options(session, "controls.name");
    ask_to_bind(session, {Scheme::left_keys, up});
    session.tap_key(SDL_SCANCODE_F11);
    CHECK(session.says("controls.reserved"));
    CHECK_FALSE(session.game().engine().window.fullscreen());
    session.tap_key(SDL_SCANCODE_W);

    ask_to_bind(session, {Scheme::left_keys, up});
    session.tap_button(1, SDL_CONTROLLER_BUTTON_B);
    ask_to_bind(session, {Scheme::joystick, up});
    CHECK(session.says("controls.missing.joystick"));
    session.tap(back);
    ask_to_bind(session, {Scheme::pad, up});
    session.driver().unplug(1);
    CHECK(session.scene() == "controls");
    CHECK(bindings_of(session) == Bindings{});
}

TEST_CASE("A trigger can be bound, and one pull is one press") {
    TestSession session{{}};
    const auto pull = [&](std::initializer_list<double> depths) {
        for (const double depth : depths) {
            session.driver().pull_trigger(1, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, depth);
        }
    };
    pull({0});
    open_options(session, "controls.name");
    ask_to_bind(session, {Scheme::pad, back});
    pull({0.2, 0.7, 0.9, 1, 0.55, 0.65, 0});
    CHECK(session.scene() == "controls");
    pull({0.7, 0.55, 1, 0});
    CHECK(session.scene() == "options");
    CHECK(shows(session, "xbox_right_trigger"));
}

TEST_CASE("Prompts show the directions as they are bound") {
    TestSession session{{}};
    CHECK(shows(session, "keys_arrows"));
    open_options(session, "controls.name");
    bind_key(session, {Scheme::right_keys, up}, SDL_SCANCODE_I);
    bind_key(session, {Scheme::right_keys, left}, SDL_SCANCODE_J);
    ask_to_bind(session, {Scheme::pad, up});
    session.tap_button(1, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    leave_controls(session);
    session.tap_key(SDL_SCANCODE_I);
    CHECK(session.reads("I J"));
    CHECK(shows(session, "key_Down"));
    CHECK_FALSE(shows(session, "keys_arrows"));
    session.tap_button(1, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    CHECK(shows(session, "xbox_left_stick"));
}

TEST_CASE("Text entry works whatever the keys are bound to") {
    TestSession session{{"--scene", "duel"}};
    session.focus_on("duel.name_field");
    set_options(session, [](Settings& settings) {
        settings.bindings.bind({Scheme::right_keys, confirm}, SDL_SCANCODE_K);
        settings.bindings.bind({Scheme::left_keys, back}, SDL_SCANCODE_RETURN);
        settings.bindings.bind({Scheme::right_keys, pause}, SDL_SCANCODE_BACKSPACE);
    });
    for (int strokes = 0; strokes < 3; ++strokes) {
        session.driver().set_key(SDL_SCANCODE_K, true);
        session.driver().type("k");
        session.driver().set_key(SDL_SCANCODE_K, false);
    }
    CHECK(session.reads("kk"));
    CHECK(session.says("key.Return"));
    CHECK(session.says("key.Escape"));
    session.tap_key(SDL_SCANCODE_BACKSPACE);
    session.fill_in("im");
    CHECK(session.scene() == "duel");
    CHECK(session.reads("kim"));
}

TEST_CASE("A stick and two buttons on the right keys can write a name and go back") {
    TestSession session{{"--scene", "duel"}};
    session.choose("duel.name_field");
    session.tap({down, confirm, confirm});
    session.choose("menu.ok");
    CHECK(session.reads("Aa"));
    session.tap_key(SDL_SCANCODE_BACKSPACE);
    session.driver().wait(0.5);
    CHECK(session.scene() == "title");
}

TEST_CASE("Ctrl and Alt can be buttons, as on an arcade panel") {
    TestSession session{{}};
    open_options(session, "controls.name");
    const auto pressed_with_alt = [&](SDL_Scancode key) {
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = KMOD_LALT}};
        const auto heard = session.game().engine().input.translate(event);
        return heard && std::holds_alternative<Press>(*heard);
    };
    CHECK_FALSE(pressed_with_alt(SDL_SCANCODE_RETURN));
    bind_key(session, {Scheme::left_keys, back}, SDL_SCANCODE_LALT);
    CHECK(pressed_with_alt(SDL_SCANCODE_LALT));
    CHECK(pressed_with_alt(SDL_SCANCODE_RETURN));
}

TEST_CASE("Every control that can be bound has a glyph in every style") {
    TestSession session{{}};
    Engine& engine = session.game().engine();
    for (const PadStyle style : all_pad_styles) {
        engine.input.set_pad_style(style);
        for (const Scheme scheme : {Scheme::left_keys, Scheme::pad, Scheme::joystick}) {
            for (int control = 0; control < 240; ++control) {
                if (!control_name(scheme, control).empty()) {
                    Bindings bindings;
                    bindings.bind({scheme, confirm}, control);
                    engine.input.set_bindings(bindings);
                    const Glyph glyph = glyph_of(engine, {scheme, confirm});
                    REQUIRE((glyph.picture != nullptr || !glyph.text.empty()));
                }
            }
        }
    }
}

TEST_CASE("The Options and the Controls fit in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    TestSession session{{"--lang", language}};
    const auto check_along = [&](Action way, int stops) {
        for (int stop = 0; stop < stops; ++stop) {
            CHECK(layout_faults(session) == nothing_in<Lines>);
            session.tap(way);
        }
    };
    open_options(session);
    for (const char* page : {"options.general", "options.comfort", "options.pad"}) {
        session.click(page);
        check_along(down, 7);
    }
    session.click("controls.name");
    check_along(right, 4);
    for (const Scheme scheme : all_schemes) {
        ask_to_bind(session, {scheme, skip});
        check_along(pause, 1);
        if (session.scene() == "binding") {
            session.click(Point{});
        }
    }
    bind_key(session, {Scheme::left_keys, up}, SDL_SCANCODE_O);
    check_along(up, 2);
    session.click("controls.reset");
    check_along(left, 1);
}

} // namespace breath
