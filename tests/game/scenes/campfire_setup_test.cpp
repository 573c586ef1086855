#include "game/rosters.hpp"
#include "support/catch.hpp"

namespace breath {

using enum Action;

TEST_CASE("A circle is cleared, filled, edited, reordered and played from the title") {
    TestSession session{{}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("campfire.name");
    session.choose("campfire.clear");
    CHECK(session.says("campfire.children", {{"count", 0}}));
    for (const char* name : {"Ana", "Rui", "João", "Bia"}) {
        session.choose("campfire.add");
        session.fill_in(name);
    }
    // Along the first row: remove Ana, then move Rui below João, and the focus with him.
    session.focus_on("child:Ana");
    session.tap({right, right, right, right, confirm, left, confirm, up, left, left, confirm});
    session.fill_in("2");
    session.tap({left, confirm});
    session.fill_in("Zeca");
    CHECK(session.area_of("Zeca").y < session.area_of("Rui").y);
    CHECK(session.area_of("Rui").y < session.area_of("Bia").y);
    session.tap({down, right, confirm});
    session.fill_in("1");
    session.choose("campfire.start");
    // Zeca's 2 goes clockwise to Rui, whose 1 then sends off Bia.
    REQUIRE(session.confirm_until({"campfire.again"}));
    CHECK(session.reported("winner") == Lines{"Zeca"});
}

TEST_CASE("An absent child is marked in words, does not sit, and is still absent after a restart") {
    const InputMethod method = GENERATE(InputMethod::keyboard, InputMethod::pad);
    const ScratchFolder data;
    {
        TestSession session{camp_in(data), method};
        drop_roster(session, two_cabins);
        session.focus_on("child:Pedro");
        session.tap({left, confirm, left, confirm});
    }
    TestSession session{camp_in(data), method};
    CHECK(shows_group(session, "Owls", 1, 2));
    CHECK(session.area_of(session.say("camp.absent")).y == session.area_of("Pedro").y);
    const RosterBook& book = session.game().session().campfire.rosters.book();
    CHECK(book.circles.at(0).campers.at(1).look != 1);
    session.enter();
    session.choose("show.ready");
    CHECK(session.says("campfire.left", {{"left", 4}}));
    CHECK_FALSE(session.reads("Pedro"));
}

TEST_CASE("Groups are renamed, reordered, left out, added and removed, and stay so") {
    const InputMethod method = GENERATE(InputMethod::keyboard, InputMethod::pad);
    const ScratchFolder data;
    {
        TestSession session{camp_in(data), method};
        drop_roster(session, two_cabins);
        session.choose("camp.groups");
        session.choose("camp.new_group");
        session.fill_in("Bats");
        session.focus_on("group:Foxes");
        session.tap({right, confirm});
        session.fill_in("Cubs");
        session.tap({right, confirm, down, left, left, left, confirm});
        session.focus_on("group:Bats");
        session.tap({right, right, right, confirm});
        CHECK_FALSE(session.reads("Bats"));
    }
    TestSession session{camp_in(data), method};
    CHECK(shows_group(session, "Cubs", 1, 2));
    CHECK(session.says("camp.summary", {{"groups", 1}, {"children", 2}}));
    session.enter();
    REQUIRE(session.confirm_until({"campfire.again"}));
    CHECK(session.reported("winner") == Lines{"Zé"});
}

TEST_CASE("Removing the last group leaves an empty one, and Undo brings it back") {
    TestSession session{{"--scene", "campfire"}};
    session.choose("camp.groups");
    session.choose("prompt.remove");
    session.tap(back);
    CHECK(session.says("campfire.children", {{"count", 0}}));
    session.click("campfire.undo");
    CHECK(session.says("campfire.children", {{"count", 8}}));
}

TEST_CASE("The host's preview shows every winner, only past its warning, and is not remembered") {
    TestSession session{{"--scene", "campfire"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    drop_roster(session, two_cabins);
    session.focus_on("camp.preview");
    session.tap(confirm, 20);
    session.set(confirm, true);
    session.driver().wait(3);
    session.set(confirm, false);
    CHECK(session.says("camp.preview_warning"));
    const Lines scenes = session.reported("scene");
    CHECK(std::count(scenes.begin(), scenes.end(), "preview") == 0);

    session.choose("camp.preview_yes");
    CHECK(session.area_of("Pedro").y == session.area_of("Owls").y);
    CHECK(session.area_of("Zé").y == session.area_of("Foxes").y);
    session.tap(GENERATE(confirm, back));
    CHECK_FALSE(session.reads("Zé"));
    session.tap({confirm, confirm});
    CHECK(session.scene() == "campfire");
    CHECK(session.reported("winner").empty());
}

TEST_CASE("Clicking again and again on the preview's button gives nothing away") {
    TestSession session{{"--scene", "campfire"}};
    const Rect button = session.control("camp.preview").area;
    for (int y = 0; y < button.height; y += 3) {
        session.click(button.corner() + Point{0, y});
        CHECK(session.scene() == "note");
    }
}

TEST_CASE("A prize draw has no preview") {
    TestSession session{{"--scene", "campfire"}};
    session.click("camp.prize_draw");
    session.click("camp.preview");
    CHECK(session.says("camp.no_preview_of_draw"));
    CHECK_FALSE(session.has_control("camp.preview_yes"));
}

TEST_CASE("The same seed deals the same tokens") {
    const auto dealt = [](const char* seed) {
        TestSession session{{"--scene", "campfire", "--seed", seed}};
        session.click("campfire.deal");
        Lines screen_text;
        for (const Caption& caption : session.driver().captions()) {
            screen_text.push_back(caption.text);
        }
        return screen_text;
    };
    CHECK(dealt("1") == dealt("1"));
    CHECK(dealt("1") != dealt("2"));
}

TEST_CASE("Undo takes back one edit at a time") {
    TestSession session{{"--scene", "campfire"}};
    session.focus_on("child:" + sample_child(session, 0));
    session.tap({right, right, right, right, confirm});
    session.click("campfire.deal");
    session.click("campfire.clear");
    session.click("campfire.undo");
    CHECK(session.says("campfire.children", {{"count", 7}}));
    session.click("campfire.undo");
    CHECK(session.reads("12"));
    CHECK_FALSE(session.reads(sample_child(session, 0)));
    session.click("campfire.undo");
    session.click("campfire.undo");
    CHECK(session.reads(sample_child(session, 0)));
}

TEST_CASE("A long list scrolls with the focus, and lets it out at its ends") {
    const RosterFile roster{numbered_children(20)};
    TestSession session{{"--scene", "campfire"}};
    session.driver().drop_file(roster.path());
    session.focus_on("child:Kid0");
    session.tap(down, 20);
    CHECK(session.reads("Kid19"));
    CHECK_FALSE(session.reads("Kid1"));
    CHECK_FALSE(session.says("prompt.rename"));
}

TEST_CASE("An empty circle does not start") {
    TestSession session{{"--scene", "campfire"}};
    session.click("campfire.clear");
    session.click("campfire.start");
    CHECK(session.scene() == "message");
}

} // namespace breath
