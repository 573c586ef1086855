#include "game/layout.hpp"
#include "game/rosters.hpp"
#include "scenes/roster/campfire_setup_scene.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;

constexpr std::string_view names_alone = "Ana\nRui\nBia\n";

bool blames_line(TestSession& session, int line) {
    return session.scene() == "message" && session.says("error.about_line", {{"line", line}});
}

const RosterBook& book_of(TestSession& session) {
    return session.game().session().campfire.rosters.book();
}

} // namespace

TEST_CASE("A bad file names its line and loses nothing") {
    TestSession session{{"--scene", "campfire"}};
    session.click("campfire.add");
    session.fill_in("Nina");
    drop_roster(session, "2\nAna 7\nRui 501\n");
    CHECK(blames_line(session, 3));
    session.tap({confirm, back});
    CHECK(session.reads("Nina"));

    drop_roster(session, worked_example);
    CHECK(session.says("camp.changes.row.went"));
    CHECK(session.reads("Nina"));
    session.choose("camp.changes.undo");
    CHECK(session.says("campfire.children", {{"count", 9}}));
}

TEST_CASE("--encoding applies to the roster of the command line, and to one that is dropped") {
    constexpr std::string_view mac_roman = "Concei\x8D\x8Bo;7\rIn\x90s;4\r";
    const bool by_flag = GENERATE(false, true);
    const RosterFile roster{mac_roman};
    TestSession session{
        {"--encoding", "macroman", by_flag ? "--roster" : "--scene", by_flag ? roster.path() : "campfire"}};
    if (!by_flag) {
        drop_roster(session, mac_roman);
    }
    CHECK(book_of(session).circles.back().children() == std::vector<Child>{{"Conceição", 7}, {"Inês", 4}});
}

TEST_CASE("The picker opens in the rosters folder, says where that is, and finds a file saved there meanwhile") {
    const ScratchFolder data;
    TestSession session{camp_in(data), GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("campfire.load");
    CHECK(session.sees(path_to_utf8(data.path().filename() / "rosters")));
    CHECK(session.says("files.empty"));
    // Some disks note times only to the second.
    const auto folder = data.path() / "rosters";
    const auto made = std::filesystem::last_write_time(folder);
    data.write("rosters/cabins.csv", two_cabins);
    std::filesystem::last_write_time(folder, made + std::chrono::seconds{5});
    session.driver().wait(1.1);
    CHECK(session.reads("cabins.csv"));
    session.tap({back, confirm, confirm});
    accept_list(session);
    CHECK(session.scene() == "campfire");
    CHECK(shows_group(session, "Owls", 1, 2));
}

TEST_CASE("A typed path loads its file, and a wrong one stays to be corrected") {
    const RosterFile roster{worked_example};
    TestSession session{{"--scene", "campfire"}};
    session.click("campfire.load");
    session.click("files.type_path");
    session.fill_in(std::string{"\""}.append(roster.path()).append("\"x"));
    CHECK(session.scene() == "text-entry");
    session.tap({erase, confirm});
    accept_list(session);
    CHECK(session.scene() == "campfire");
    CHECK(session.reads("Joao_Vitor"));
}

TEST_CASE("Cells copied from a spreadsheet are pasted by the button or the keys") {
    const auto [method, by_keys] =
        GENERATE(std::pair{InputMethod::keyboard, true}, std::pair{InputMethod::keyboard, false},
                 std::pair{InputMethod::pad, false});
    TestSession session{{"--scene", "campfire"}, method};
    const auto paste = [&, keys = by_keys](const char* text) {
        SDL_SetClipboardText(text);
        keys ? session.press_paste() : session.choose("camp.paste");
        session.driver().wait(0.1);
    };
    paste("");
    CHECK(session.says("list.nothing_copied"));
    session.tap(confirm);
    paste("Nome\tFicha\r\nInês\t7\r\nRui\t7,5\r\n");
    accept_list(session);
    CHECK(blames_line(session, 3));
    session.tap({confirm, back});
    CHECK(session.reads(sample_child(session, 0)));
    paste("Nome\tFicha\r\nInês\t7\r\nRui\t4\r\n");
    accept_list(session);
    REQUIRE(book_of(session).circles.size() == 1);
    CHECK(book_of(session).circles[0].children() == std::vector<Child>{{"Inês", 7}, {"Rui", 4}});
}

TEST_CASE("Text that is dropped a line at a time makes one circle") {
    TestSession session{{"--scene", "campfire"}};
    for (const char* line : {"Ana 7", "Rui 4", "Bia 2"}) {
        SDL_Event event{};
        event.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(line)};
        session.send(event);
    }
    accept_list(session);
    CHECK(session.says("camp.summary", {{"groups", 1}, {"children", 3}}));
}

TEST_CASE("Names alone are dealt tokens, and play") {
    TestSession session{{"--scene", "campfire"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    drop_roster(session, names_alone);
    CHECK(session.says("camp.loaded"));
    CHECK(session.reads("Rui"));
    session.enter();
    session.choose("show.ready");
    skip_circle(session);
    CHECK(session.reported("winner").size() == 1);
}

TEST_CASE("Names alone on the command line are dealt tokens once, and keep them") {
    const ScratchFolder data;
    const RosterFile roster{names_alone};
    RosterBook dealt;
    {
        TestSession session{camp_in(data, {"--roster", roster.path()})};
        accept_list(session);
        dealt = book_of(session);
    }
    TestSession session{camp_in(data, {"--roster", roster.path()})};
    accept_list(session);
    CHECK(session.reads("Bia"));
    CHECK(book_of(session) == dealt);
}

TEST_CASE("A roster on the command line has the file's winners whatever is kept, and is kept once") {
    const ScratchFolder data;
    const RosterFile roster{two_cabins};
    {
        TestSession session{camp_in(data)};
        drop_roster(session, roster);
        session.focus_on("child:Pedro");
        session.tap({left, left, confirm});
        session.click("camp.shuffle");
    }
    for (int launch = 0; launch < 2; ++launch) {
        TestSession session{camp_in(data, {"--roster", roster.path()})};
        skip_circle(session);
        session.enter();
        skip_circle(session);
        CHECK(session.reported("winner") == Lines{"Pedro", "Zé"});
        REQUIRE(book_of(session).circles.size() == 2);
        CHECK(book_of(session).circles[0].campers[1].absent);
    }
}

TEST_CASE("Another class on the command line plays alone, keeps the first, and the game says so") {
    const ScratchFolder data;
    const RosterFile first{worked_example};
    const RosterFile other{"name,token\nLeo,3\nNina,8\nMaria,2\n"};
    CHECK(TestSession{camp_in(data, {"--roster", first.path()})}.scene() == "campfire");
    TestSession session{camp_in(data, {"--roster", other.path()})};
    CHECK(session.wait_for({"camp.list_differs", {{"came", 2}, {"went", 4}, {"tokens", 1}}}, 1));
    const std::vector<Circle>& circles = book_of(session).circles;
    REQUIRE(circles.size() == 2);
    CHECK(circles[0].campers.size() == 5);
    CHECK_FALSE(circles[0].in_show);
    CHECK(circles[1].campers.size() == 3);
}

TEST_CASE("The next day's list shows what changed, prints only the new cards, and can be undone") {
    const ScratchFolder data;
    TestSession session{camp_in(data), GENERATE(InputMethod::keyboard, InputMethod::pad)};
    drop_roster(session, two_cabins);
    const RosterBook before = book_of(session);
    drop_roster(session, two_cabins_updated);
    REQUIRE(session.scene() == "list-changes");
    CHECK(session.reads("Pedro"));
    CHECK(session.says("camp.changes.row.went", {{"group", "Owls"}}));
    CHECK(session.says("camp.changes.row.came", {{"token", 6}, {"group", "Cubs"}}));
    CHECK(session.says("camp.changes.row.moved", {{"old", "Owls"}, {"group", "Cubs"}}));
    CHECK(session.says("camp.changes.row.new_token", {{"token", 3}, {"old", 7}, {"group", "Owls"}}));
    CHECK(session.says("camp.changes.row.group_renamed", {{"old", "Foxes"}}));

    session.choose("camp.changes.print");
    const std::string sheet = contents_of(path_from_utf8(session.reported("export").at(0)));
    for (const std::string name : {"Maria", "Laura", "Nina", "Pedro", "Isabel", "Bia"}) {
        CHECK((sheet.find(name) != std::string::npos) == (name == "Maria" || name == "Laura" || name == "Nina"));
    }
    session.tap(back);
    SECTION("kept") {
        session.choose("prompt.done");
        CHECK(session.says("camp.summary", {{"groups", 2}, {"children", 7}}));
        CHECK(book_of(session).find("Pedro").empty());
        drop_roster(session, two_cabins_updated);
        CHECK(session.says("camp.already_here"));
    }
    SECTION("undone") {
        session.choose("camp.changes.undo");
        CHECK(session.scene() == "campfire");
        CHECK(book_of(session) == before);
    }
}

TEST_CASE("A long list of changes scrolls to its end") {
    TestSession session{{"--scene", "campfire"}, InputMethod::pad};
    drop_roster(session, RosterFile{numbered_children(2)});
    drop_roster(session, RosterFile{numbered_children(30)});
    CHECK_FALSE(session.reads("Kid29"));
    session.tap(down, 25);
    CHECK(session.reads("Kid29"));
    CHECK(session.focused().id == "prompt.done");
}

TEST_CASE("Every kind of change at once, and every help of the set-up, has room in each language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    TestSession session{{"--scene", "campfire", "--lang", language}};
    drop_roster(session, std::string{two_cabins} + "Eva;1;Bats\n");
    session.click("camp-here", 3);
    for (const char* id : {"camp.find.name", "camp.all_here", "camp.sort", "camp.move.title", "prompt.change_look",
                           "campfire.load", "camp.shuffle"}) {
        session.focus_on(id);
        CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
    }
    drop_roster(session, two_cabins_updated);
    CHECK(session.says("camp.changes.total.still_absent"));
    CHECK(session.says("camp.changes.replaced"));
    CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
}

TEST_CASE("Groups that are too many to keep still play, and the player is told") {
    const ScratchFolder data;
    std::string many;
    for (std::size_t group = 0; group <= max_saved_circles; ++group) {
        many += "1\nAna 7\n";
    }
    {
        TestSession session{camp_in(data)};
        drop_roster(session, many + "0\n");
        session.driver().wait(0.1);
        CHECK(session.says("camp.not_kept", {{"groups", 200}}));
        CHECK(session.says("camp.summary", {{"groups", 201}, {"children", 201}}));
    }
    CHECK(TestSession{camp_in(data)}.says("camp.summary", {{"groups", 200}, {"children", 200}}));
}

TEST_CASE("A file dropped on the title or on Party leads to the set-up") {
    TestSession session{{"--scene", GENERATE("title", "party")}};
    const RosterFile roster{two_cabins};
    session.driver().drop_file(roster.path());
    session.driver().wait(0.6);
    accept_list(session);
    CHECK(session.scene() == "campfire");
    CHECK(session.game().session().campfire.rosters.circle().name == "Owls");
}

TEST_CASE("A visitor's set-up takes no file or text") {
    TestSession session{{}};
    Context context = session.game().context();
    context.folder.reset();
    const RosterFile roster{two_cabins};
    const DroppedFile drop{roster.path()};
    CHECK_FALSE(route_for_drop(drop, context));
    CampfireState& campfire = session.game().session().campfire;
    CampfireSetupScene scene{context, campfire};
    scene.handle(drop);
    scene.handle(TypedText{std::string{two_cabins}});
    scene.update(0.1);
    CHECK(campfire.rosters.circle().name.empty());

    Lines ids;
    for (const ShownControl& control : scene.shown_controls()) {
        ids.push_back(control.id);
    }
    for (const std::string id : {"campfire.load", "camp.paste", "camp.print", "camp.preview", "campfire.undo"}) {
        CHECK(std::count(ids.begin(), ids.end(), id) == (id == "campfire.undo" ? 1 : 0));
    }
}

} // namespace breath
