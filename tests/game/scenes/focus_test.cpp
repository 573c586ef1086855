#include "game/bot_driver.hpp"
#include "game/rosters.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

namespace breath {
namespace {

using enum Action;

Rect focus_of(TestSession& session) {
    const std::vector<Caption> pictures = session.driver().view().pictures;
    const auto ring = std::find_if(pictures.rbegin(), pictures.rend(),
                                   [](const Caption& picture) { return picture.text == "focus_ring"; });
    REQUIRE(ring != pictures.rend());
    return ring->area;
}

bool focus_is_on(TestSession& session, std::string_view label) {
    return focus_of(session).contains(session.area_of(label).centre());
}

void go_back(TestSession& session) {
    session.tap(back);
    session.driver().wait(0.5);
}

/// Two heroes are unlocked.
void store_veteran(const ScratchFolder& folder) {
    JourneyFiles{folder.path(), built_in_content()}.save(Journal{.runs_started = 1, .furthest = 3});
}

} // namespace

TEST_CASE("Going to another screen and back keeps the focus on both") {
    const Lines way = GENERATE(Lines{"Duel"}, Lines{"Energy"}, Lines{"Campfire"}, Lines{"Journey"}, Lines{"Party"},
                               Lines{"Journey", "Almanac"}, Lines{"Party", "Five-minute Journey"},
                               Lines{"Party", "Tournament"}, Lines{"Party", "Campfire draw"});
    CAPTURE(way);
    const ScratchFolder folder;
    store_veteran(folder);
    TestSession session{in_folder(folder)};
    for (const std::string& label : way) {
        session.choose(label);
    }
    const Rect first = focus_of(session);
    session.tap(way.back() == "Five-minute Journey" ? right : down);
    const Rect moved = focus_of(session);
    REQUIRE(moved != first);
    go_back(session);
    CHECK(focus_is_on(session, way.back()));
    session.enter();
    CHECK(focus_of(session) == moved);
}

TEST_CASE("A screen that was left by its Back button does not open on it") {
    TestSession session{{}};
    session.choose("Energy");
    session.choose("Back");
    session.enter();
    CHECK(focus_is_on(session, "Finish the level"));
}

TEST_CASE("The Journey's set-up keeps its hero, difficulty and seed") {
    const ScratchFolder folder;
    store_veteran(folder);
    TestSession session{in_folder(folder)};
    session.enter();
    session.choose("portrait", {250, 50, 50, 60});
    session.choose("Normal");
    session.choose("icon_seed");
    session.fill_in("4711");
    for (const char* label : {"Past journeys", "Almanac"}) {
        session.choose(label);
        go_back(session);
        CHECK(focus_is_on(session, label));
    }
    go_back(session);
    session.enter();
    session.choose("Set out");
    CHECK(session.run().setup.hero->id == "caua");
    CHECK(session.run().setup.difficulty->id == "hard");
    CHECK(session.run().setup.seed == 4711);
    session.tap(pause);
    session.choose("Main menu");
    CHECK(focus_is_on(session, "Continue"));
}

TEST_CASE("A long list comes back scrolled as it was left") {
    TestSession session{{"--scene", "campfire"}};
    session.driver().drop_file(RosterFile{numbered_children(30)}.path());
    session.focus_on("Kid0");
    session.tap(down, 20);
    go_back(session);
    session.choose("Campfire");
    CHECK(focus_is_on(session, "Kid20"));
}

TEST_CASE("The credits lead back to the summary that opened them") {
    TestSession session{{"--difficulty", "hard", "--seed", "1"}};
    BotDriver{session, BotKind::passive}.fly();
    session.choose("Credits");
    go_back(session);
    REQUIRE(session.scene() == "summary");
    CHECK(focus_is_on(session, "Credits"));
}

TEST_CASE("In Duel's set-up, the way back from the rules or the land is the start button") {
    const auto [out, home] = GENERATE(std::pair{left, right}, std::pair{right, left});
    TestSession session{{"--scene", "duel"}};
    session.tap({out, confirm, home});
    CHECK(focus_is_on(session, "Fight!"));
}

TEST_CASE("At the rest the focus follows a kept item, a press away from both training and leaving") {
    TestSession session{{"--scene", "journey"}};
    BotDriver{session, BotKind::planner}.fly([](const Run& run) { return run.phase == Phase::rest; });
    REQUIRE(session.confirm_until(session.say("rest.kept")));
    const int energy = session.run().energy;
    session.enter();
    REQUIRE(session.scene() == "rest");
    CHECK(session.run().energy == energy);
    CHECK(session.sees(session.say("item." + session.run().belt.back()->id)));
    SECTION("up") {
        session.tap({up, confirm});
        CHECK(session.run().rest.trainings == 1);
    }
    SECTION("down") {
        session.tap(down);
        CHECK(focus_is_on(session, "Onward"));
    }
}

TEST_CASE("A click on a picture chooses it") {
    const auto [screen_name, at, next] =
        GENERATE(table<std::string, Point, std::string>({{"party", {110, 50}, "quick-start"},
                                                         {"party", {320, 50}, "draft"},
                                                         {"party", {110, 190}, "tournament-setup"},
                                                         {"party", {320, 190}, "campfire"},
                                                         {"quick", {250, 200}, "explore"}}));
    TestSession session{{"--scene", screen_name}};
    session.click(at);
    CHECK(session.scene() == next);
}

} // namespace breath
