#include "data/camp/playlist.hpp"
#include "data/settings.hpp"
#include "game/layout.hpp"
#include "game/rosters.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

namespace breath {
namespace {

using enum Action;

std::string last_export(TestSession& session) {
    return contents_of(path_from_utf8(session.reported("export").back()));
}

/// The one circle of an English export, back in its seats.
Circle seated_as_in(const std::string& csv) {
    std::map<int, Child> by_seat;
    std::istringstream rows{csv.substr(csv.find('\n') + 1)};
    for (std::string row; std::getline(rows, row);) {
        Lines cells;
        std::istringstream parts{row};
        for (std::string cell; std::getline(parts, cell, ',');) {
            cells.push_back(cell);
        }
        by_seat[std::stoi(cells.at(4))] = {cells[2].substr(1, cells[2].size() - 2), std::stoi(cells.at(5))};
    }
    Circle circle;
    for (const auto& seat : by_seat) {
        circle.add(seat.second);
    }
    return circle;
}

void play_when_ready(TestSession& session) {
    session.choose("show.ready");
    skip_circle(session);
}

} // namespace

TEST_CASE("A show waits before each circle, under the event's title, with its group and children in view") {
    TestSession session{{"--scene", "campfire"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    drop_roster(session, two_cabins);
    session.choose("campfire.start");
    session.choose("show.options");
    session.choose("show.title");
    session.fill_in("Fest");
    session.tap(back);
    for (const auto& [group, child] : {std::pair{"Owls", "Isabel"}, {"Foxes", "Bia"}}) {
        session.driver().wait(20);
        REQUIRE(session.scene() == "ready");
        CHECK(session.reads("Fest"));
        CHECK(session.reads(group));
        CHECK(session.area_of(child).height >= capital_height(Face::title));
        play_when_ready(session);
        CHECK(session.reads("Fest"));
        session.enter();
    }
    CHECK(session.scene() == "winners");
    CHECK(session.reads("Fest"));
}

TEST_CASE("The board of an earlier show has the title that the show had") {
    const ScratchFolder data;
    const auto set_title = [](TestSession& session, const std::string& title) {
        session.game().context().change_settings([&](Settings& settings) { settings.event_title = title; });
    };
    {
        TestSession session{camp_in(data)};
        set_title(session, "Summer");
        session.choose("campfire.start");
        play_when_ready(session);
    }
    TestSession session{camp_in(data)};
    set_title(session, "Winter");
    session.choose("camp.last_results");
    CHECK(session.reads("Summer"));
    CHECK_FALSE(session.reads("Winter"));
}

TEST_CASE("The wait names a cabin of 35 in large letters") {
    TestSession session{{"--scene", "campfire"}};
    drop_roster(session, RosterFile{numbered_children(35)});
    session.choose("campfire.start");
    CHECK(session.area_of("Kid34").height >= capital_height(Face::title));
    CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
}

TEST_CASE("Holding confirm passes the wait, and a show from the command line or a visitor's has none") {
    const RosterFile roster{two_cabins};
    SECTION("held") {
        TestSession session{{"--scene", "campfire"}};
        session.set(confirm, true);
        CHECK(session.wait_for({"result.winner"}, 30));
    }
    SECTION("never") {
        const bool visitor = GENERATE(false, true);
        TestSession session{visitor ? Lines{"--kiosk", "--scene", "campfire"} : Lines{"--roster", roster.path()}};
        REQUIRE(session.confirm_until({"campfire.again"}));
        CHECK_THAT(session.reported("scene"), !Catch::Matchers::VectorContains(std::string{"ready"}));
    }
}

TEST_CASE("The wait lists every child of a large circle whole, page by page") {
    TestSession session{{"--scene", "campfire"}};
    drop_roster(session, RosterFile{numbered_children(250)});
    session.choose("campfire.start");
    std::set<std::string> listed;
    for (int page = 0; page < 3; ++page, session.driver().wait(5)) {
        CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
        for (const Caption& caption : session.driver().captions()) {
            if (caption.text.starts_with("Kid")) {
                listed.insert(caption.text);
            }
        }
    }
    CHECK(listed.size() == 250);
}

TEST_CASE("The final is seated once, outlasts quitting, and is exported with its show") {
    const ScratchFolder data;
    const RosterFile roster{two_cabins};
    bool pedro_is_first = false;
    const auto pedro_sits_first = [](TestSession& session) {
        return session.area_of("Pedro").y < session.area_of("Zé").y;
    };
    {
        TestSession session{camp_in(data, {"--roster", roster.path()})};
        REQUIRE(session.confirm_until({"camp.export"}));
        session.choose("show.play_final");
        CHECK(session.sees(session.say("show.shuffled")));
        pedro_is_first = pedro_sits_first(session);
    }
    TestSession session{camp_in(data, {"--seed", GENERATE("1", "2", "3", "4")})};
    session.choose("camp.last_results");
    CHECK_FALSE(session.reads(session.say("show.final")));
    session.choose("show.play_final");
    CHECK(pedro_sits_first(session) == pedro_is_first);
    play_when_ready(session);
    session.choose("camp.all_winners");
    CHECK(session.reads(session.say("show.final")));
    CHECK_FALSE(session.has_control("show.play_final"));
    session.choose("camp.export");
    CHECK(last_export(session).find("\"Final\",2,\"" + session.reported("winner").at(0)) != std::string::npos);
}

TEST_CASE("Groups play in a row to a board of winners, which exports and says where") {
    const ScratchFolder data;
    TestSession session{camp_in(data), GENERATE(InputMethod::keyboard, InputMethod::pad)};
    drop_roster(session, two_cabins);
    // Whichever group is on screen, the show starts from the first.
    session.click("camp-group");
    session.choose("campfire.start");
    REQUIRE(session.confirm_until({"camp.export"}));
    CHECK(session.area_of("Owls").y < session.area_of("Pedro").y);
    CHECK(session.area_of("Pedro").y < session.area_of("Foxes").y);
    CHECK(session.area_of("Zé").height >= capital_height(Face::title));
    session.choose("camp.export");
    CHECK(session.sees(path_to_utf8(data.path() / "exports")));
    CHECK(last_export(session).ends_with("\"Foxes\",1,\"Bia\"," + session.say("camp.csv.out") +
                                         ",2,2\r\n\"Foxes\",2,\"Zé\"," + session.say("camp.csv.won") + ",1,1\r\n"));
}

TEST_CASE("A show that is left midway gives away no winner to come, and can go on") {
    const RosterFile roster{two_cabins};
    TestSession session{{"--roster", roster.path()}};
    skip_circle(session);
    session.choose("campfire.change");
    session.choose("camp.last_results");
    CHECK(session.reads("Pedro"));
    CHECK_FALSE(session.reads("Zé"));
    CHECK_FALSE(session.has_control("show.play_final"));
    session.choose("camp.export");
    CHECK(last_export(session).find("Foxes") == std::string::npos);
    session.tap(confirm);
    session.choose("camp.next");
    play_when_ready(session);
    CHECK(session.reported("winner") == Lines{"Pedro", "Zé"});
}

TEST_CASE("Shuffled seats differ at each start, replay as they were, and can be checked from the export") {
    TestSession session{{"--scene", "campfire", "--seed", "1"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("camp.shuffle");
    std::set<std::string> exports;
    for (int draw = 0; draw < 2; ++draw) {
        session.choose("camp.start_shuffled");
        play_when_ready(session);
        CHECK(session.says("show.shuffled"));
        const std::string winner = session.reported("winner").back();
        session.choose("campfire.again");
        play_when_ready(session);
        CHECK(session.reported("winner").back() == winner);
        session.choose("camp.results");
        session.enter();
        exports.insert(last_export(session));
        CHECK(last_camper(seated_as_in(last_export(session))).child.name == winner);
        session.tap(confirm);
        session.choose("campfire.change");
        CHECK(session.area_of(sample_child(session, 0)).y < session.area_of(sample_child(session, 1)).y);
    }
    CHECK(exports.size() == 2);
}

TEST_CASE("A show's result outlasts the next show and quitting, until it is deleted") {
    const ScratchFolder data;
    Lines winners;
    {
        TestSession session{camp_in(data)};
        drop_roster(session, RosterFile{numbered_children(40)});
        session.choose("camp.shuffle");
        for (int draw = 0; draw < 2; ++draw) {
            session.choose("camp.start_shuffled");
            play_when_ready(session);
            session.choose("campfire.change");
        }
        winners = session.reported("winner");
        REQUIRE(winners.at(0) != winners.at(1));
    }
    TestSession session{camp_in(data), GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("camp.last_results");
    CHECK(session.reads(winners[1]));
    session.tap({up, left});
    CHECK(session.reads(winners[0]));
    CHECK(session.says("camp.show_of", {{"number", 1}, {"count", 2}}));
    session.choose("camp.export");
    CHECK(last_camper(seated_as_in(last_export(session))).child.name == winners[0]);
    session.tap(confirm);
    session.choose("campfire.again");
    play_when_ready(session);
    CHECK(session.reported("winner") == Lines{winners[0]});
    session.choose("camp.results");
    for (const std::string& winner : winners) {
        CHECK(session.reads(winner));
        session.click("camp.delete_results");
        session.click("camp.delete_results");
    }
    CHECK(session.scene() == "campfire");
    CHECK_FALSE(session.has_control("camp.last_results"));
    CHECK(std::filesystem::is_empty(data.path() / "results"));
}

TEST_CASE("The tokens of those who are here export as a sheet, or the game says why not") {
    const ScratchFolder data;
    TestSession session{camp_in(data), GENERATE(InputMethod::keyboard, InputMethod::pad)};
    drop_roster(session, two_cabins);
    session.focus_on("child:Pedro");
    session.tap({left, left, confirm});
    const auto in_the_way = data.write("exports", "");
    session.choose("camp.print");
    CHECK(session.scene() == "message");

    std::filesystem::remove(in_the_way);
    session.tap({confirm, confirm});
    CHECK(session.sees(path_to_utf8(data.path() / "exports")));
    CHECK(last_export(session).find(">Zé<") != std::string::npos);
    CHECK(last_export(session).find("Pedro") == std::string::npos);
}

TEST_CASE("The campfire's screens have room for their words in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    TestSession session{{"--scene", "campfire", "--lang", language}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    const auto check = [&] {
        const Lines faults = layout_faults(session);
        CAPTURE(language, session.scene(), faults);
        CHECK(faults.empty());
    };
    const auto visit = [&](std::string_view label_key) {
        session.focus_on(label_key);
        check();
        session.enter();
        check();
    };
    drop_roster(session, "name,group\nAna,A\nRui,A\nBia,A\nZé,B\nLia,C\nTom,D\nEva,E\nLeo,F\nMia,G\nIvo,H\nIsa,I\n");
    check();
    for (const char* dialog : {"campfire.load", "camp.print", "camp.groups"}) {
        visit(dialog);
        session.tap(back);
    }
    for (const char* label : {"camp.paste", "campfire.undo", "campfire.deal"}) {
        session.focus_on(label);
        check();
    }
    visit("camp.preview");
    visit("camp.preview_yes");
    session.tap(back);
    session.focus_on("child:Rui");
    session.tap({left, left, confirm});
    check();
    visit("camp.shuffle");
    visit("camp.start_shuffled");
    for (int group = 0; group < 9; ++group) {
        visit("show.ready");
        session.tap(up);
        check();
        skip_circle(session);
        check();
        session.enter();
    }
    visit("show.play_final");
    play_when_ready(session);
    visit("camp.all_winners");
    visit("camp.export");
    session.tap(back);
    visit("campfire.change");
    visit("camp.last_results");
}

} // namespace breath
