#include "game/rosters.hpp"
#include "support/catch.hpp"

namespace breath {

using enum Action;

namespace {

const Circle& edited_circle(TestSession& session) {
    return session.game().session().campfire.rosters.circle();
}

} // namespace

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
    session.tap({right, right, right, right, right, confirm, left, left, confirm, up, left, left, confirm});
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
        session.tap({left, left, confirm});
    }
    TestSession session{camp_in(data), method};
    CHECK(shows_group(session, "Owls", 1, 2));
    CHECK(session.area_of(session.say("camp.absent")).y == session.area_of("Pedro").y);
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

TEST_CASE("Shuffled seats have no preview") {
    TestSession session{{"--scene", "campfire"}};
    session.click("camp.shuffle");
    session.click("camp.preview");
    CHECK(session.says("camp.no_preview"));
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
    session.tap({right, right, right, right, right, confirm});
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
    drop_roster(session, roster);
    session.focus_on("child:Kid0");
    session.tap(down, 20);
    CHECK(session.reads("Kid19"));
    CHECK_FALSE(session.reads("Kid1"));
    CHECK_FALSE(session.says("prompt.rename"));
}

TEST_CASE("Find goes to a child of any group, asks which of several, and says when there is none") {
    TestSession session{{"--scene", "campfire"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    std::string list{two_cabins};
    for (const Child& child : numbered_children(30)) {
        list.append(child.name).append(";1;Bats\n");
    }
    drop_roster(session, list + "Joana;1;Bats\n");
    session.choose("camp.find.name");
    session.fill_in("ze");
    session.driver().wait(0.1);
    CHECK(session.focused().id == "child:Zé");
    CHECK(shows_group(session, "Foxes", 2, 3));

    session.tap(skip);
    session.fill_in("joa");
    session.driver().wait(0.1);
    CHECK(session.area_of("João").y == session.area_of("Owls").y);
    session.choose("row:Joana");
    CHECK(session.focused().id == "child:Joana");

    session.tap(skip);
    session.fill_in("x");
    CHECK(session.says("camp.find.nobody"));
}

TEST_CASE("A group is sorted by name, and Undo seats it as it was") {
    TestSession session{{"--scene", "campfire"}};
    drop_roster(session, "Zé 1\nÍris 2\nana 3\n");
    session.click("camp.sort");
    CHECK(edited_circle(session).children() == std::vector<Child>{{"ana", 3}, {"Íris", 2}, {"Zé", 1}});
    session.click("campfire.undo");
    CHECK(edited_circle(session).children() == std::vector<Child>{{"Zé", 1}, {"Íris", 2}, {"ana", 3}});
}

TEST_CASE("A child moves to another group or a new one, and stays there") {
    const InputMethod method = GENERATE(InputMethod::keyboard, InputMethod::pad);
    const ScratchFolder data;
    {
        TestSession session{camp_in(data), method};
        drop_roster(session, two_cabins);
        session.choose("camp.move.title", 1);
        CHECK_FALSE(session.has_control("row:Owls"));
        session.choose("row:Foxes");
        CHECK(session.says("camp.move.done", {{"name", "Pedro"}, {"group", "Foxes"}}));
        session.choose("camp.move.title");
        session.choose("row:" + session.say("camp.new_group"));
        session.fill_in("Bats");
    }
    TestSession session{camp_in(data)};
    CHECK(edited_circle(session).campers.size() == 3);
    session.click("camp-group");
    CHECK(edited_circle(session).children() == std::vector<Child>{{"Zé", 1}, {"Bia", 2}, {"Pedro", 9}});
    session.click("camp-group");
    CHECK(shows_group(session, "Bats", 3, 3));
    CHECK(session.reads("Maria"));
}

TEST_CASE("A full group takes no child from another") {
    TestSession session{{"--scene", "campfire"}};
    session.game().session().campfire.rosters.change().circles.push_back(
        {.campers = std::vector<Camper>(max_children, {{"Ana", 1}}), .name = "Full"});
    session.click("camp.move.title");
    session.click("row:Full");
    CHECK(session.wait_for({"campfire.full"}, 1));
    CHECK(edited_circle(session).campers.size() == 8);
}

TEST_CASE("Everyone is here clears the absences of one group, and under Groups those of all") {
    TestSession session{{"--scene", "campfire"}};
    const auto seats = [&](int children) {
        return session.says("camp.summary", {{"groups", 2}, {"children", children}});
    };
    drop_roster(session, two_cabins);
    session.click("camp-here", 0);
    session.click("camp-here", 1);
    session.click("camp-group");
    session.click("camp-here");
    CHECK(seats(4));
    session.click("camp.all_here");
    CHECK(seats(5));
    session.click("camp.groups");
    session.click("camp.all_here");
    session.tap(back);
    CHECK(seats(7));
}

TEST_CASE("A look is chosen from a grid, which says who has it already") {
    TestSession session{{"--scene", "campfire"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("prompt.change_look", 1);
    CHECK(session.focused().id == "look:1");
    session.choose("look:99");
    CHECK(edited_circle(session).campers[1].look == 99);

    session.click("prompt.change_look", 1);
    session.focus_on("look:2");
    CHECK(session.says("camp.looks.taken", {{"name", sample_child(session, 2)}}));
    session.click("look:2");
    CHECK(edited_circle(session).campers[1].look == 2);
    CHECK(edited_circle(session).campers[2].look == 99);
}

TEST_CASE("An empty circle does not start") {
    TestSession session{{"--scene", "campfire"}};
    session.click("campfire.clear");
    session.click("campfire.start");
    CHECK(session.scene() == "message");
}

} // namespace breath
