#include "data/draw/draw_csv.hpp"
#include "data/roster/roster_reader.hpp"
#include "game/layout.hpp"
#include "game/rosters.hpp"
#include "session/draw_store.hpp"
#include "session/settings_store.hpp"
#include "support/catch.hpp"
#include "support/draws.hpp"

namespace breath {
namespace {

DrawStore& draws_of(TestSession& session) {
    return session.game().session().draws;
}

void load_entrants(TestSession& session, std::string_view list) {
    const RosterFile file{list};
    session.driver().drop_file(file.path());
    session.driver().wait(0.1);
    REQUIRE(session.scene() == "list-preview");
    session.enter();
}

/// From the screen that waits for the host, to the winner's menu.
std::string draw_and_skip(TestSession& session) {
    session.choose("draw.now");
    skip_circle(session);
    return session.reported("winner").back();
}

Lines names_drawn(const Draw& draw, int count) {
    Lines names;
    for (const int winner : next_winners(draw, count)) {
        names.push_back(draw.entrants[winner]);
    }
    return names;
}

} // namespace

TEST_CASE("Party's tile opens a draw whose winners follow from the seed and the list") {
    const Draw expected = draw_among(150, 42);
    TestSession session{{"--scene", "party", "--seed", "42"}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("party.draw");
    load_entrants(session, entrant_list(expected));
    session.enter();
    for (const char* way_on : {"draw.next", "draw.next", "draw.all_winners"}) {
        REQUIRE(session.scene() == "draw-ready");
        const std::string winner = draw_and_skip(session);
        CHECK(session.area_of(winner).height >= 3 * capital_height(Face::title));
        session.choose(way_on);
    }
    CHECK(session.reported("winner") == names_drawn(expected, 3));
    session.choose("draw.export");
    std::istringstream exported{contents_of(path_from_utf8(session.reported("export").back()))};
    CHECK(read_draw_export(RosterReader{exported}.read_draft().sheets()).value().rounds ==
          draws_of(session).draw().rounds);

    session.tap(Action::back);
    session.choose("draw.setup");
    load_entrants(session, exported.str());
    CHECK_FALSE(draws_of(session).draw().started());
    CHECK_THAT(draws_of(session).draw().entrants, Catch::Matchers::UnorderedEquals(expected.entrants));
}

TEST_CASE("Left alone, a draw among the most tickets is shown in under a minute") {
    TestSession session{{"--scene", "draw", "--seed", "5"}};
    session.choose("draw.tickets");
    session.fill_in("10000");
    session.choose("draw.start");
    session.choose("draw.now");
    const Draw& draw = draws_of(session).draw();
    const std::string winner = draw.entrants.at(draw.rounds.at(0).drawn);
    session.driver().wait(10);
    CHECK(session.reads(winner));
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.driver().wait(20);
    CHECK(session.reported("winner").empty());
    session.driver().wait(22);
    CHECK(session.reported("winner") == Lines{winner});
}

TEST_CASE("Quitting cannot draw a prize again") {
    const ScratchFolder data;
    std::string winner;
    {
        TestSession session{in_folder(data, {"--scene", "draw", "--seed", "1"})};
        load_entrants(session, entrant_list(draw_among(500)));
        session.choose("draw-prize");
        session.fill_in("A kite");
        session.choose("draw.start");
        session.choose("draw.now");
        CHECK(session.reported("winner").empty());
        winner = names_drawn(draw_among(500), 1).front();
    }
    TestSession session{in_folder(data, {"--scene", "draw", "--seed", "2"})};
    CHECK_FALSE(session.reads(winner));
    session.choose("draw.go_on");
    skip_circle(session);
    CHECK(session.reported("winner") == Lines{winner});
    CHECK(session.reads("A kite"));
}

TEST_CASE("An absent winner's prize is drawn again, and names and prizes can be added on the way") {
    TestSession session{{"--scene", "draw"}};
    load_entrants(session, "name\nAna\nBia\n");
    session.choose("draw.remove_prize", 2);
    session.choose("draw.later");
    session.choose("draw.start");
    const std::string absent = draw_and_skip(session);
    session.choose("draw.not_here");
    CHECK(session.says("draw.again_without", {{"name", absent}}));
    CHECK(draw_and_skip(session) != absent);
    CHECK(session.says("draw.prize_number", {{"number", 2}}));
    session.choose("draw.setup");
    session.choose("draw.put_back");
    session.choose("draw.go_on");
    CHECK(draw_and_skip(session) == absent);
    session.choose("draw.not_here");
    REQUIRE(session.scene() == "draw-winners");

    session.choose("draw.setup");
    session.choose("draw.add_entrant");
    session.fill_in("Cris");
    session.choose("draw.go_on");
    session.choose("draw.restore");
    session.choose("draw.one_more");
    session.fill_in("Cake");
    session.driver().wait(0.5);
    CHECK(draw_and_skip(session) == "Cris");
    CHECK(draws_of(session).draw().prizes_won() == 3);
}

TEST_CASE("More names neither end a draw nor double a chance unasked") {
    TestSession session{{"--scene", "draw"}};
    session.choose("draw.tickets");
    session.fill_in("5");
    session.choose("draw.start");
    draw_and_skip(session);
    session.choose("draw.setup");
    session.choose("draw.tickets");
    session.fill_in("8");
    for (const char* answer : {"draw.replace", "draw.add", "draw.only_new"}) {
        session.choose(answer);
    }
    CHECK(draws_of(session).draw().pool().size() == 7);
    session.choose("draw.groups");
    session.choose("draw.add");
    CHECK(draws_of(session).draw().entrants.at(8) == sample_child(session, 0));
    const Draw before = draws_of(session).draw();
    session.choose("draw.add_entrant");
    session.fill_in("TICKET 3");
    CHECK(session.scene() == "text-entry");
    CHECK(draws_of(session).draw() == before);
}

TEST_CASE("Every line of help fits the draw's set-up, in every language") {
    TestSession session{{"--scene", "draw", "--lang", GENERATE(from_range(Strings::languages()))}};
    DrawStore& store = draws_of(session);
    store.start_again({"Ana", "Bia", "Caio"});
    store.draw_next("");
    store.change([](Draw& draw) { draw.rounds.back().absent = true; });
    store.draw_next("");
    store.mark_shown();
    session.tap(Action::down);
    for (const char* id : {"draw.go_on", "draw.new", "draw.load", "draw.paste", "draw.groups", "draw.tickets",
                           "show.options", "draw.history", "draw.add_entrant", "draw-entrant", "draw.put_back",
                           "draw.not_here", "draw.add_prize", "draw-prize", "draw-prize_drawn"}) {
        CAPTURE(id);
        session.focus_on(id);
        CHECK(layout_faults(session) == nothing_in<Lines>);
    }
}

TEST_CASE("The last circle's tags are in the largest face, and the board has the event's present title") {
    TestSession session{{"--scene", "draw", "--seed", "1"}};
    load_entrants(session, "name\nMaria Clara Souza\nMaria Clara Lima\nAna\nBia\nCaio\nDavi\n");
    session.choose("draw.remove_prize", 2);
    session.choose("draw.remove_prize", 1);
    session.choose("draw.start");
    session.choose("draw.now");
    session.driver().wait(5.3);
    CHECK(session.area_of("Maria Clara S.").height >= capital_height(Face::title));
    CHECK(layout_faults(session) == nothing_in<Lines>);
    skip_circle(session);
    session.game().context().change_settings([](Settings& settings) { settings.event_title = "Winter fair"; });
    session.choose("draw.all_winners");
    CHECK(session.reads("Winter fair"));
}

TEST_CASE("The history keeps every draw until the host deletes it") {
    const ScratchFolder data;
    Lines winners;
    {
        TestSession session{in_folder(data, {"--scene", "draw", "--seed", "70"})};
        for (int held = 0; held < 2; ++held) {
            session.choose("draw.start");
            winners.push_back(draw_and_skip(session));
            session.choose("draw.setup");
            session.choose("draw.new");
            session.choose("draw.without_winners");
        }
        CHECK(draws_of(session).draw().entrants.size() == 10);
    }
    TestSession session{in_folder(data, {"--scene", "draw"})};
    session.choose("draw.history");
    CHECK(session.says("draw.record", {{"entrants", 11}, {"won", 1}, {"prizes", 3}, {"seed", 71}}));
    CHECK(session.reads(winners[1]));
    session.choose("draw.delete");
    session.choose("draw.delete");
    CHECK(session.reads(winners[0]));
    CHECK(draws_of(session).history().numbers() == std::vector{1});
}

TEST_CASE("The largest draw, with the longest names, is saved and opens again") {
    const ScratchFolder data;
    const Strings strings{"en"};
    Notices notices;
    std::string name;
    for (int character = 0; character < 60; ++character) {
        name += "𠮷";
    }
    Draw largest{.entrants = Lines(max_entrants, name), .prizes = Lines(max_prizes, name)};
    for (const int winner : next_winners(largest, max_draw_rounds)) {
        largest.rounds.push_back({max_entrants, winner, name, largest.rounds.size() % 2 == 0});
    }
    Archive<DrawRecord>{data.path(), "draws", notices}.save(1, {largest});
    DrawStore store{data.path(), notices, strings, 1};
    const DrawRecord* found = store.history().find(1);
    REQUIRE(found != nullptr);
    CHECK((found->draw == largest));
    CHECK_FALSE(notices.take());
    CHECK_THROWS_AS(store.start_again(Lines(max_entrants + 1, "Ana")), InputError);
}

TEST_CASE("A kiosk's visitor draws among the samples, and reaches no file") {
    const ScratchFolder data;
    TestSession session{in_folder(data, {"--kiosk", "--scene", "draw"})};
    CHECK_FALSE(session.has_control("draw.load"));
    const RosterFile list{"name\nAna\n"};
    session.driver().drop_file(list.path());
    session.driver().wait(0.1);
    CHECK(session.scene() == "draw");
    CHECK(session.says("draw.samples", {{"count", 12}}));
    session.enter();
    draw_and_skip(session);
    session.choose("draw.setup");
    session.choose("draw.history");
    CHECK_FALSE(session.has_control("draw.export"));
    CHECK_FALSE(std::filesystem::exists(data.path() / "draws"));
}

} // namespace breath
