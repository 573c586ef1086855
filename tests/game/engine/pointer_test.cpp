#include "game/test_session.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

/// Mouse events as the system sends them, in the window's units.
struct Desktop {
    void report_pointer_on(std::string_view id, Point offset = {}) {
        const Point at = window().from_canvas(session.control(id).area.centre()) + offset;
        session.send({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 9, .yrel = 9}});
    }

    void report(Uint8 change) { session.send({.window = {.type = SDL_WINDOWEVENT, .event = change}}); }
    const Window& window() { return session.game().engine().window; }
    bool focus_is_on_journey() const { return session.focused().id == "journey.name"; }
    static bool pointer_shows() { return SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE; }

    TestSession session{{}};
};

} // namespace

TEST_CASE_METHOD(Desktop, "A pointer that the window opens under takes the focus only once it moves", "[pointer]") {
    session.driver().wait(GENERATE(0, 1));
    for (int reports = 0; reports < 2; ++reports) {
        report_pointer_on("title.quit");
        session.driver().wait(1);
        CHECK(focus_is_on_journey());
    }
    report_pointer_on("title.quit", {1, 0});
    session.enter();
    CHECK(session.game().finished());
}

TEST_CASE_METHOD(Desktop, "A window that changes under the pointer leaves the focus alone", "[pointer]") {
    report_pointer_on("journey.name");
    session.driver().wait(1);
    SECTION("by its size") {
        SDL_SetWindowSize(window().native(), 700, 500);
    }
    SECTION("by its place") {
        SDL_SetWindowPosition(window().native(), 3, 40);
    }
    SECTION("by full screen") {
        session.tap_key(SDL_SCANCODE_F11);
    }
    SECTION("by coming to the front") {
        report(SDL_WINDOWEVENT_ENTER);
    }
    report_pointer_on("title.quit");
    CHECK(focus_is_on_journey());
    session.driver().wait(1);
    report_pointer_on("duel.name");
    CHECK(session.says("title.about_duel"));
}

TEST_CASE_METHOD(Desktop, "A click needs no movement, and goes to what is under it", "[pointer]") {
    const Point at = window().from_canvas(session.control("options.name").area.centre());
    session.send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    session.driver().wait(0.1);
    CHECK(session.scene() == "options");
}

TEST_CASE_METHOD(Desktop, "The pointer hides at rest and at a key or a button, and moving brings it back",
                 "[pointer]") {
    report_pointer_on("journey.name");
    session.driver().wait(2.9);
    CHECK(pointer_shows());
    SECTION("at rest") {
        session.driver().wait(0.2);
    }
    SECTION("at a key") {
        session.tap(Action::down);
    }
    SECTION("at a button") {
        session.tap_button(1, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    SECTION("without the focus") {
        session.driver().set_focus(false);
        session.driver().wait(0.2);
    }
    CHECK_FALSE(pointer_shows());
    report_pointer_on("duel.name");
    CHECK(pointer_shows());
}

TEST_CASE_METHOD(Desktop, "The pointer stays while its button is held", "[pointer]") {
    session.driver().set_mouse_button(SDL_BUTTON_LEFT, true);
    session.driver().wait(5);
    CHECK(pointer_shows());
}

} // namespace breath
