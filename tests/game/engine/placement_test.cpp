#include "engine/graphics/cocoa.hpp"
#include "game/test_session.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"

#include <SDL.h>

namespace breath {
namespace {

constexpr Borders frame{.top = 31, .left = 8, .bottom = 8, .right = 8};
/// 1366x768, with a taskbar.
constexpr Rect laptop{0, 0, 1366, 728};

Lines in_folder(const ScratchFolder& data) {
    return {"--data-dir", path_to_utf8(data.path())};
}

void drag_to(TestSession& session, const Rect& bounds) {
    SDL_Window* window = session.game().engine().window.native();
    SDL_SetWindowSize(window, bounds.width, bounds.height);
    SDL_SetWindowPosition(window, bounds.x, bounds.y);
}

} // namespace

TEST_CASE("A first window fits the usable screen with its frame", "[window]") {
    CHECK(fit_window(std::nullopt, laptop, frame) == Rect{132, 65, 1102, 620});
    CHECK(fit_window(std::nullopt, {0, 0, 1024, 728}, frame) == Rect{58, 120, 907, 510});
    CHECK(fit_window(std::nullopt, {1024, 0, 1920, 1040}, frame) == Rect{1344, 171, 1280, 720});
    CHECK(fit_window(std::nullopt, {0, 0, 3840, 2100}, frame) == Rect{640, 341, 2560, 1440});
    CHECK(fit_window(std::nullopt, {0, 0, 640, 440}, frame) == Rect{8, 51, 624, 360});
}

TEST_CASE("A remembered window is moved and shrunk only as far as it must be", "[window]") {
    CHECK(fit_window(Rect{50, 60, 800, 500}, laptop, frame) == Rect{50, 60, 800, 500});
    CHECK(fit_window(Rect{1500, -90, 800, 500}, laptop, frame) == Rect{558, 31, 800, 500});
    CHECK(fit_window(Rect{50, 60, 1920, 1080}, laptop, frame) == Rect{8, 31, 1350, 689});
}

TEST_CASE("A display is known by its name, and by its number among those of one model", "[window]") {
    const Lines names{"Laptop", "Dell", "Dell"};
    CHECK(find_display(names, {.display = "Dell", .display_index = 2}) == 2);
    CHECK(find_display(names, {.display = "Dell", .display_index = 1}) == 1);
    CHECK(find_display(names, {.display = "Dell", .display_index = 0}) == 1);
    CHECK(find_display(names, {.display = "Dell", .display_index = 7}) == 1);
    CHECK(find_display(names, {.display = "Projector", .display_index = 2}) == 0);
}

TEST_CASE("The window opens where it was left", "[window]") {
    const ScratchFolder data;
    constexpr Rect left_at{40, 70, 700, 420};
    {
        TestSession session{in_folder(data)};
        drag_to(session, left_at);
        SECTION("after a while") {
            session.driver().wait(1);
        }
        SECTION("in full screen, which is no size of its own") {
            session.driver().wait(1);
            session.tap_key(SDL_SCANCODE_F11);
            session.driver().wait(1);
        }
        SECTION("a moment before quitting") {
            session.send({.type = SDL_QUIT});
            session.game().run();
        }
    }
    CHECK(stored<Settings>(data, "settings").window == WindowBounds{40, 70, 700, 420});
    TestSession session{{"--data-dir", path_to_utf8(data.path()), "--windowed"}};
    CHECK(session.game().engine().window.bounds() == left_at);
}

TEST_CASE("A window from a larger screen is made to fit, and is still remembered as it was", "[window]") {
    const ScratchFolder data;
    const Settings settings{.window = WindowBounds{3000, 900, 2560, 500}};
    store(data, "settings", settings);
    {
        TestSession session{in_folder(data)};
        session.driver().wait(1);
        SDL_Rect usable{};
        SDL_GetDisplayUsableBounds(0, &usable);
        CHECK(session.game().engine().window.bounds() == Rect{0, usable.h - 500, usable.w, 500});
    }
    CHECK(stored<Settings>(data, "settings") == settings);
}

TEST_CASE("A maximised window stays so, flag or no flag, until it no longer fills the screen", "[window]") {
    const ScratchFolder data;
    const Settings settings{.window = WindowBounds{40, 70, 700, 420}, .maximised = true};
    store(data, "settings", settings);
    TestSession session{in_folder(data)};
    const Settings& current = session.game().context().settings_store.current();
    // With no desktop, nothing is ever flagged as maximised.
    SDL_Rect usable{};
    SDL_GetDisplayUsableBounds(0, &usable);
    drag_to(session, {0, 20, usable.w, usable.h - 20});
    session.driver().wait(1);
    CHECK(current == settings);
    drag_to(session, {10, 50, 800, 450});
    session.driver().wait(1);
    CHECK(current == Settings{.window = WindowBounds{10, 50, 800, 450}});
}

TEST_CASE("The screen saver may start only while the window is minimised, and never in the kiosk", "[window]") {
    const bool kiosk = GENERATE(false, true);
    TestSession session{kiosk ? Lines{"--kiosk"} : Lines{}};
    const auto allowed_after = [&](Uint8 change) {
        session.send({.window = {.type = SDL_WINDOWEVENT, .event = change}});
        return SDL_IsScreenSaverEnabled() == SDL_TRUE;
    };
    CHECK_FALSE(allowed_after(SDL_WINDOWEVENT_EXPOSED));
    for (const Uint8 back : {SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_MAXIMIZED, SDL_WINDOWEVENT_SHOWN}) {
        CHECK(allowed_after(SDL_WINDOWEVENT_MINIMIZED) == !kiosk);
        CHECK_FALSE(allowed_after(back));
    }
}

TEST_CASE("A Mac's kiosk blocks switching, hiding and Force Quit, with options that AppKit allows together",
          "[window]") {
    // Full screen, with the Dock and the menu bar hidden automatically, as after the green button.
    constexpr std::uintptr_t green_button = 0x405;
    CHECK(cocoa::presentation_options(0, true) == 0x17a);
    CHECK(cocoa::presentation_options(green_button, true) == 0x57a);
    CHECK(cocoa::presentation_options(0x57a, false) == 0x40a);
    CHECK(cocoa::presentation_options(0x17a, false) == 0);
}

} // namespace breath
