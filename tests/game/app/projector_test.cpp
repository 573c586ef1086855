#include "data/saves/notices.hpp"
#include "game/layout.hpp"
#include "game/rosters.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

/// Two cabins wait to play, and the projector's window is open.
struct ProjectedShow {
    explicit ProjectedShow(const std::string& language = "en") : session{{"--scene", "campfire", "--lang", language}} {
        drop_roster(session, two_cabins);
        session.choose("campfire.start");
        session.choose("show.options");
        session.choose("show.projector");
        REQUIRE(projector.is_open());
        id = SDL_GetWindowID(projector.window().native());
        session.tap(Action::back);
    }

    Lines audience_reads() {
        Lines lines;
        Canvas& canvas = session.game().engine().canvas;
        canvas.text_observer = [&](const std::string& text, const Rect& /*area*/) { lines.push_back(text); };
        session.game().draw_for_audience();
        canvas.text_observer = nullptr;
        return lines;
    }

    void change_window(Uint32 window, SDL_WindowEventID change) {
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .windowID = window, .event = static_cast<Uint8>(change)};
        session.send(event);
    }

    void press_in_projector(SDL_Scancode key) {
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN, .windowID = id, .keysym = {.scancode = key}};
        session.send(event);
        event.key.type = SDL_KEYUP;
        session.send(event);
    }

    TestSession session;
    Projector& projector = session.game().engine().projector;
    Uint32 host_id = SDL_GetWindowID(session.game().engine().window.native());
    Uint32 id = 0;
};

} // namespace

TEST_CASE("The projector takes a display that the host is not on, or else is a small window") {
    const Lines displays{"Laptop", "Beamer"};
    CHECK(projector_placement(displays, 0).fullscreen);
    CHECK(find_display(displays, projector_placement(displays, 0)) == 1);
    CHECK(find_display(displays, projector_placement(displays, 1)) == 0);
    CHECK_FALSE(projector_placement({"Laptop"}, 0).fullscreen);
}

TEST_CASE_METHOD(ProjectedShow, "The audience sees the show, and none of the host's buttons, dialogs or notices") {
    const Lines ready = audience_reads();
    CHECK_THAT(ready, Catch::Matchers::VectorContains(std::string{"Isabel"}));
    CHECK_THAT(ready, !Catch::Matchers::VectorContains(session.say("show.ready")));
    session.game().context().notices.post({"error.saves.second_copy"});
    session.choose("show.peek");
    CHECK(session.reads("Zé"));
    CHECK(audience_reads() == ready);
    session.tap(Action::back);

    session.choose("show.ready");
    const Lines playing = audience_reads();
    CHECK_THAT(playing, Catch::Matchers::VectorContains(std::string{"Owls"}));
    CHECK_THAT(playing, !Catch::Matchers::VectorContains(std::string{"Foxes"}));
    CHECK_THAT(playing, !Catch::Matchers::VectorContains(std::string{"1×"}));
    CHECK(session.reads("Foxes"));
    session.tap(Action::up);
    for (const auto& [action, dialog] : {std::pair{Action::increase, "preview"}, {Action::back, "pause"}}) {
        session.tap(action);
        CHECK(session.scene() == dialog);
        CHECK(audience_reads() == playing);
        session.tap(Action::back);
    }
}

TEST_CASE_METHOD(ProjectedShow, "Outside the show the audience sees only the title") {
    session.choose("campfire.change");
    CHECK(audience_reads() == Lines{session.say("game.name")});
    session.game().context().change_settings([](Settings& settings) { settings.event_title = "Winter camp"; });
    session.choose("camp.preview");
    session.choose("camp.preview_yes");
    CHECK(session.scene() == "preview");
    CHECK(audience_reads() == Lines{"Winter camp"});
    session.tap(Action::back);
    session.choose("campfire.load");
    CHECK(audience_reads() == Lines{"Winter camp"});
}

TEST_CASE_METHOD(ProjectedShow, "The final has no preview, and the groups' preview does not tell it") {
    for (const char* way_on : {"camp.next", "camp.all_winners"}) {
        session.choose("show.ready");
        skip_circle(session);
        session.choose(way_on);
    }
    session.choose("show.play_final");
    CHECK_FALSE(session.has_control("show.peek"));
    session.choose("show.ready");
    CHECK_FALSE(session.has_control("show.peek"));
    skip_circle(session);
    session.choose("camp.all_winners");
    session.choose("campfire.again");
    session.choose("show.peek");
    CHECK(session.says("show.final_is_secret"));
    CHECK_FALSE(session.reads(session.say("show.final")));
}

TEST_CASE_METHOD(ProjectedShow, "Keys work in the projector's window, and its clicks do nothing") {
    change_window(host_id, SDL_WINDOWEVENT_FOCUS_LOST);
    change_window(id, SDL_WINDOWEVENT_FOCUS_GAINED);
    const Point at = session.game().engine().window.from_canvas(session.control("show.options").area.centre());
    SDL_Event click{};
    click.button = {.type = SDL_MOUSEBUTTONDOWN, .windowID = id, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y};
    session.send(click);
    CHECK(session.scene() == "ready");
    press_in_projector(SDL_SCANCODE_RETURN);
    CHECK(session.scene() == "show-options");
    press_in_projector(SDL_SCANCODE_F11);
    CHECK(projector.window().fullscreen());
    CHECK_FALSE(session.game().engine().window.fullscreen());
}

TEST_CASE_METHOD(ProjectedShow,
                 "Closing the projector's window, even twice, does not quit, and closing the host's does") {
    SECTION("the projector's") {
        change_window(id, SDL_WINDOWEVENT_CLOSE);
        change_window(id, SDL_WINDOWEVENT_CLOSE);
        CHECK_FALSE(projector.is_open());
        CHECK_FALSE(session.game().finished());
    }
    SECTION("the host's") {
        change_window(host_id, SDL_WINDOWEVENT_CLOSE);
        CHECK(session.game().finished());
    }
}

TEST_CASE_METHOD(ProjectedShow, "The kiosk closes the projector's window") {
    session.game().context().kiosk.open_kiosk();
    session.driver().wait(0.1);
    CHECK_FALSE(projector.is_open());
}

TEST_CASE("The host's screens have room for their words while the projector is open") {
    ProjectedShow show{GENERATE(from_range(Strings::languages()))};
    TestSession& session = show.session;
    const auto check = [&] {
        CAPTURE(session.scene());
        CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
    };
    check();
    session.choose("show.peek");
    check();
    session.tap(Action::back);
    session.choose("show.options");
    check();
    show.press_in_projector(SDL_SCANCODE_F11);
    check();
    session.tap(Action::back);
    session.choose("show.ready");
    check();
}

} // namespace breath
