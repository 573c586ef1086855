#include "game/rosters.hpp"
#include "support/catch.hpp"

namespace breath {

using enum Action;

TEST_CASE("A circle is cleared, filled, edited, reordered and played from the title") {
    TestSession session{{}, GENERATE(Hand::keyboard, Hand::pad)};
    session.choose("Campfire");
    session.choose("Clear the circle");
    CHECK(session.reads("Children: 0"));
    for (const char* name : {"Ana", "Rui", "João", "Bia"}) {
        session.choose("Add a child");
        session.fill_in(name);
    }
    // Along the first row: remove Ana, then move Rui below João, and the focus with him.
    session.focus_on("Ana");
    session.tap({right, right, right, right, confirm, left, confirm, up, left, left, confirm});
    session.fill_in("2");
    session.tap({left, confirm});
    session.fill_in("Zeca");
    CHECK(session.area_of("Zeca").y < session.area_of("Rui").y);
    CHECK(session.area_of("Rui").y < session.area_of("Bia").y);
    session.tap({down, right, confirm});
    session.fill_in("1");
    session.choose("Start the count");
    // Zeca's 2 goes clockwise to Rui, whose 1 then sends off Bia.
    REQUIRE(session.confirm_until("Watch again"));
    CHECK(session.reported("winner") == Lines{"Zeca"});
}

TEST_CASE("An absent child is marked in words, does not sit, and is still absent after a restart") {
    const Hand hand = GENERATE(Hand::keyboard, Hand::pad);
    const ScratchFolder data;
    {
        TestSession session{camp_in(data), hand};
        drop_roster(session, two_cabins);
        session.focus_on("Pedro");
        session.tap({left, confirm, left, confirm});
    }
    TestSession session{camp_in(data), hand};
    CHECK(session.reads("Owls · 1 of 2"));
    CHECK(session.area_of("Absent:").y == session.area_of("Pedro").y);
    const RosterBook& book = session.game().session().campfire.rosters.book();
    CHECK(book.circles.at(0).campers.at(1).look != 1);
    session.enter();
    CHECK(session.reads("In the circle: 4"));
    CHECK_FALSE(session.reads("Pedro"));
}

TEST_CASE("Groups are renamed, reordered, left out, added and removed, and stay so") {
    const Hand hand = GENERATE(Hand::keyboard, Hand::pad);
    const ScratchFolder data;
    {
        TestSession session{camp_in(data), hand};
        drop_roster(session, two_cabins);
        session.choose("Groups");
        session.choose("New group");
        session.fill_in("Bats");
        session.focus_on("Foxes");
        session.tap({right, confirm});
        session.fill_in("Cubs");
        session.tap({right, confirm, down, left, left, left, confirm});
        session.focus_on("Bats");
        session.tap({right, right, right, confirm});
        CHECK_FALSE(session.reads("Bats"));
    }
    TestSession session{camp_in(data), hand};
    CHECK(session.reads("Cubs · 1 of 2"));
    CHECK(session.reads("Groups: 1 · Children: 2"));
    session.enter();
    REQUIRE(session.confirm_until("Watch again"));
    CHECK(session.reported("winner") == Lines{"Zé"});
}

TEST_CASE("Removing the last group leaves an empty one, and Undo brings it back") {
    TestSession session{{"--scene", "campfire"}};
    session.choose("Groups");
    session.choose("icon_remove");
    session.tap(back);
    CHECK(session.reads("Children: 0"));
    session.click("Undo");
    CHECK(session.reads("Children: 8"));
}

TEST_CASE("The host's preview shows every winner, only past its warning, and is not remembered") {
    TestSession session{{"--scene", "campfire"}, GENERATE(Hand::keyboard, Hand::pad)};
    drop_roster(session, two_cabins);
    session.focus_on("Host's preview");
    session.tap(confirm, 20);
    session.set(confirm, true);
    session.driver().wait(3);
    session.set(confirm, false);
    CHECK(session.sees("Turn the projector off"));
    const Lines scenes = session.reported("scene");
    CHECK(std::count(scenes.begin(), scenes.end(), "preview") == 0);

    session.choose("Show the winners");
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
    session.focus_on("Host's preview");
    const std::vector<Caption> pictures = session.driver().view().pictures;
    const auto ring =
        std::find_if(pictures.begin(), pictures.end(), [](const Caption& it) { return it.text == "focus_ring"; });
    REQUIRE(ring != pictures.end());
    for (int y = 3; y < ring->area.height - 3; y += 3) {
        session.click(ring->area.corner() + Point{3, y});
        CHECK(session.scene() == "note");
    }
}

TEST_CASE("A prize draw has no preview") {
    TestSession session{{"--scene", "campfire"}};
    session.click("Prize draw");
    session.click("Host's preview");
    CHECK(session.sees("has no preview"));
    CHECK_FALSE(session.reads("Show the winners"));
}

TEST_CASE("The same seed deals the same tokens") {
    const auto dealt = [](const char* seed) {
        TestSession session{{"--scene", "campfire", "--seed", seed}};
        session.click("Deal tokens");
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
    session.focus_on("Maria");
    session.tap({right, right, right, right, confirm});
    session.click("Deal tokens");
    session.click("Clear the circle");
    session.click("Undo");
    CHECK(session.reads("Children: 7"));
    session.click("Undo");
    CHECK(session.reads("12"));
    CHECK_FALSE(session.reads("Maria"));
    session.click("Undo");
    session.click("Undo");
    CHECK(session.reads("Maria"));
}

TEST_CASE("A long list scrolls with the focus, and lets it out at its ends") {
    const RosterFile roster{numbered_children(20)};
    TestSession session{{"--scene", "campfire"}};
    session.driver().drop_file(roster.path());
    session.focus_on("Kid0");
    session.tap(down, 20);
    CHECK(session.reads("Kid19"));
    CHECK_FALSE(session.reads("Kid1"));
    CHECK_FALSE(session.reads("Rename"));
}

TEST_CASE("An empty circle does not start") {
    TestSession session{{"--scene", "campfire"}};
    session.click("Clear the circle");
    session.click("Start the count");
    CHECK(session.scene() == "message");
}

} // namespace breath
