#include "base/files.hpp"
#include "base/text.hpp"
#include "game/layout.hpp"
#include "game/two_players.hpp"
#include "party/standings.hpp"
#include "session/tournament_export.hpp"
#include "session/tournament_names.hpp"
#include "support/catch.hpp"
#include "support/tournaments.hpp"

#include <SDL.h>

#include <set>

namespace breath {
namespace {

using enum Action;

const Lines opening{"--scene", "tournament", "--seed", "1"};

Lines opening_in(const ScratchFolder& folder, const std::string& language = "en") {
    return {"--scene", "tournament", "--data-dir", folder.path().string(), "--lang", language};
}

const Tournament& tournament_in(TestSession& session) {
    return session.game().session().tournament.get();
}

void skip_and_go_on(TestSession& session) {
    if (session.scene() == "duel") {
        skip_duel_of_two(session);
    } else {
        session.tap(skip);
        session.driver().wait(1.1);
    }
    session.enter();
}

void play_classic_match(TestSession& session) {
    REQUIRE(session.scene() == "bracket");
    session.enter();
    REQUIRE(session.scene() == "toss");
    skip_and_go_on(session);
    REQUIRE(session.scene() == "duel");
    skip_and_go_on(session);
}

void paste(TestSession& session, const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    session.press_paste();
    session.driver().wait(0.1);
    REQUIRE(session.scene() == "list-preview");
    session.enter();
}

/// Players called "Ana Ab", "Ana Ac" and so on.
std::string list_of_anas(int count) {
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text.append("Ana ")
            .append(1, static_cast<char>('A' + number / 26))
            .append(1, static_cast<char>('a' + number % 26)) += '\n';
    }
    return text;
}

/// Confirms on the pad of whoever the rules wait for, once the other pad has been seen to do nothing.
void play_breath_step(TestSession& session) {
    const Tournament before = tournament_in(session);
    const MatchState match = next_match(before, frozen_content());
    const int side = match.duel ? match.duel->chooser : match.draft.picker();
    const int pad = match.player_on(side) == match.played.rivals[0] ? 1 : 2;
    const auto unchanged = [&] { return tournament_in(session) == before; };
    REQUIRE(session.wait_for({match.duel ? "bout.blow_named" : "draft.take"}, 20));
    session.driver().wait(0.45);
    session.tap_button(3 - pad, SDL_CONTROLLER_BUTTON_A);
    REQUIRE(unchanged());
    session.tap_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    session.tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    REQUIRE_FALSE(unchanged());
}

void toss_on_two_pads(TestSession& session) {
    const Toss toss = next_match(tournament_in(session), frozen_content()).toss;
    session.enter();
    for (const std::array<int, 2>& rolls : toss.rolls) {
        for (const int pad : {1, 2}) {
            session.tap_button(3 - pad, SDL_CONTROLLER_BUTTON_A);
            REQUIRE(session.says("duel.roll"));
            session.tap_button(pad, SDL_CONTROLLER_BUTTON_A);
            session.driver().wait(1.4);
            CHECK(session.reads(std::to_string(rolls.at(pad - 1))));
        }
    }
    REQUIRE(session.wait_for({"duel.start"}, 2));
    session.enter();
}

} // namespace

TEST_CASE("A Classic tournament goes from its set-up to the podium that its dice give") {
    const int players = GENERATE(3, 17);
    TestSession session{opening, InputMethod::pad};
    REQUIRE(session.scene() == "tournament-setup");
    session.focus_on(players == 3 ? "prompt.remove" : "tournament.add");
    session.tap(confirm, std::abs(players - 4));
    session.choose("tournament.start");
    REQUIRE(std::ssize(tournament_in(session).entrants) == players);

    const Tournament expected = played_on(tournament_in(session));
    const Lines names = shown_names(session.game().engine().strings, expected.entrants);
    for (const int winner : winners_in(expected)) {
        play_classic_match(session);
        CHECK(session.reported("winner").back() == names.at(winner));
    }
    CHECK(tournament_in(session) == expected);
    session.choose("tournament.to_podium");
    REQUIRE(session.scene() == "podium");
    for (const auto& [player, place] : standings(expected.bracket())) {
        CHECK(session.reads(names.at(player)) == (place <= medal_count));
    }
    session.choose("tournament.another");
    session.tap(right);
    session.enter();
    CHECK(session.scene() == "tournament-setup");
    CHECK(tournament_in(session).entrants == expected.entrants);
}

TEST_CASE("A player whose name was typed is removed only after a question") {
    TestSession session{opening};
    paste(session, "Ana\nBia\nCaio\nDavi");
    session.choose("prompt.remove");
    CHECK(session.says("tournament.ask_remove"));
    session.enter();
    CHECK(tournament_in(session).entrants.size() == 4);
    session.enter();
    session.choose("prompt.remove");
    CHECK(tournament_in(session).entrants.size() == 3);
}

TEST_CASE("Two pads play a Breath tournament, each keeping to its own player") {
    TestSession session{opening, InputMethod::pad};
    session.choose("prompt.remove");
    session.choose("duel.rules.name");
    session.focus_on("tournament.controls.name");
    session.tap(confirm, 3);
    session.choose("tournament.start");
    CHECK(session.says("duel.too_few_pads", {{"connected", 1}}));
    session.tap(back);
    session.driver().plug(2);
    session.choose("tournament.start");
    for (const std::size_t played : {0U, 1U}) {
        CHECK((session.says("tournament.seat.pad", {{"number", 1}}) &&
               session.says("tournament.seat.pad", {{"number", 2}})));
        toss_on_two_pads(session);
        REQUIRE(session.scene() == "draft");
        while (tournament_in(session).steps.size() == played) {
            play_breath_step(session);
        }
        REQUIRE(session.wait_for({"tournament.to_bracket"}, 20));
        session.enter();
    }
    session.enter();
    CHECK(session.scene() == "podium");
    CHECK(session.reported("champion") == Lines{session.reported("winner").back()});
}

TEST_CASE("A tournament survives a restart, and leaving a match buys no new dice") {
    const ScratchFolder folder;
    const Tournament drawn = tournament_of(4, 5);
    store_tournament(folder, drawn);
    {
        TestSession session{opening_in(folder)};
        play_classic_match(session);
        session.enter();
        skip_and_go_on(session);
        session.tap(confirm);
        session.driver().wait(3);
    }
    {
        TestSession session{opening_in(folder)};
        CHECK(session.says("tournament.progress", {{"number", 2}, {"count", 4}}));
        session.enter();
        skip_and_go_on(session);
        // It quits with the last blow still in the air.
        for (int taps = 0; taps < 400 && tournament_in(session).steps.size() == 1; ++taps) {
            session.driver().wait(0.2);
            session.tap(confirm);
        }
        CHECK(session.reported("winner").empty());
    }
    {
        TestSession session{opening_in(folder)};
        CHECK(session.says("tournament.progress", {{"number", 3}, {"count", 4}}));
        play_classic_match(session);
        play_classic_match(session);
        CHECK(tournament_in(session) == played_on(drawn));
    }
    CHECK(TestSession{opening_in(folder)}.scene() == "podium");
}

TEST_CASE("A Breath match of a tournament resumes at the very move") {
    const ScratchFolder folder;
    folder.write("tournament.json", contents_of(fixture("tournament-version-2.json")));
    TestSession session{opening_in(folder)};
    const BreathDuel duel = next_match(tournament_in(session), frozen_content()).duel.value();
    session.choose("tournament.resume");
    REQUIRE(session.scene() == "duel");
    REQUIRE(session.wait_for({"versus.defence_on", {{"number", duel.face}}}, 3));
    CHECK(session.says("duel.energy_left", {{"left", duel.vitals[1].energy}, {"full", 400}}));
}

TEST_CASE("Abandoning a tournament asks first, and keeps the names") {
    const ScratchFolder folder;
    const Tournament begun = played_on(tournament_of(5, 1, "Ana"), 2);
    store_tournament(folder, begun);
    TestSession session{opening_in(folder)};
    CHECK((session.reads("Ana (1)") && session.reads("Ana (5)")));
    session.click("tournament.players");
    session.click("tournament.abandon");
    session.enter();
    CHECK(tournament_in(session) == begun);
    session.click("tournament.abandon");
    session.click("tournament.abandon");
    CHECK(session.scene() == "tournament-setup");
    CHECK(tournament_in(session).steps.empty());
    CHECK(tournament_in(session).entrants == begun.entrants);
}

TEST_CASE("A tournament's names are typed or loaded, up to 32, and the list scrolls") {
    TestSession session{opening};
    paste(session, list_of_anas(32));
    CHECK(tournament_in(session).entrants.size() == 32);
    CHECK_FALSE(session.has_control("tournament.add"));
    session.focus_on("prompt.rename", 12);
    session.tap(down, 4);
    CHECK((session.reads("Ana Bg") && !session.reads("Ana Ab")));
    session.enter();
    session.fill_in("Zé");
    CHECK(tournament_in(session).entrants.at(28).name == "Zé");
    session.choose("duel.pick", 4);
    session.tap({right, confirm});
    CHECK(tournament_in(session).entrants.at(20).character == "caua");
    CHECK(tournament_in(session).entrants.at(1).character == "caua");
    session.click("tournament.clear");
    session.click("tournament.clear");
    CHECK_FALSE(session.sees("Ana"));

    const Tournament cleared = tournament_in(session);
    paste(session, list_of_anas(33));
    CHECK(tournament_in(session) == cleared);
}

TEST_CASE("A host runs six players with one late and one leaving, by pad or by mouse") {
    const bool by_mouse = GENERATE(false, true);
    TestSession session{opening, by_mouse ? InputMethod::keyboard : InputMethod::pad};
    const auto use = [&](std::string_view id, int index = 0) {
        by_mouse ? session.click(id, index) : session.choose(id, index);
    };
    paste(session, "Ana\nBia\nCaio\nDavi\nEva\nFlor");
    use("tournament.start");
    play_classic_match(session);
    use("tournament.players");
    use("tournament.late");
    session.fill_in("Gil");
    session.driver().wait(0.1);
    CHECK(session.says("tournament.step.arrival", {{"other", "Gil"}}));
    use("menu.back");
    while (tournament_in(session).bracket().next() != Bracket::champion) {
        play_classic_match(session);
    }
    const Tournament before = tournament_in(session);
    const int leaver = before.bracket().at(2).value();
    const std::string name = before.players().at(leaver).name;

    use("tournament.players");
    use("tournament.late");
    CHECK(session.says("tournament.no_place"));
    use("menu.back");
    use("tournament.withdraw", leaver);
    use("tournament.withdraw");
    use("menu.back");
    use("tournament.to_podium");
    CHECK_FALSE(session.sees(name));
    CHECK(session.reads(before.players().at(before.bracket().loser(Bracket::third_place).value()).name));
    CHECK(winners_in(tournament_in(session)) == winners_in(before));
    use("tournament.export");
    CHECK(contents_of(path_from_utf8(session.reported("export").at(0))) ==
          tournament_csv(tournament_in(session), session.game().engine().strings));
}

TEST_CASE("A host postpones, calls, renames and gives a walkover, and undoes it all after a restart") {
    const ScratchFolder folder;
    const Tournament begun = played_on(tournament_of(8, 1), 1);
    store_tournament(folder, begun);
    {
        TestSession session{opening_in(folder)};
        session.choose("tournament.postpone");
        CHECK(tournament_in(session).bracket().playable() == std::vector{6, 7, 5});
        session.choose("tournament.matches");
        session.choose("tournament.walkover", 1);
        session.choose("goes-through", 1);
        CHECK(tournament_in(session).bracket().at(7) == begun.bracket().rivals(7)[1]);
        session.choose("tournament.players");
        session.choose("prompt.rename", 2);
        session.fill_in("Zé");
        CHECK(tournament_in(session).players().at(2).name == "Zé");
        session.choose("tournament.matches");
        session.choose("tournament.call", 1);
        CHECK(session.focused().id == "duel.start");
        CHECK(tournament_in(session).bracket().next() == 5);
    }
    TestSession session{opening_in(folder)};
    session.choose("tournament.matches");
    session.choose("show.options");
    CHECK(session.has_control("show.projector"));
    session.tap(back);
    session.focus_on("tournament.undo");
    session.tap(confirm, 4);
    CHECK(tournament_in(session).steps == begun.steps);
    session.enter();
    CHECK(session.says("tournament.ask_undo"));
    session.choose("tournament.undo");
    session.tap(back);
    CHECK(session.says("tournament.progress_replay"));
    play_classic_match(session);
    CHECK(session.says("tournament.remark.replay"));
    session.choose("tournament.matches");
    session.choose("tournament.redo");
    CHECK(session.says("tournament.nothing_to_redo"));
}

TEST_CASE("Every player is on a page of a bracket that late arrivals have grown to its widest") {
    Tournament tournament = tournament_of(3, 1);
    const int player = tournament.bracket().at(7).value();
    while (tournament.bracket().width() < 64) {
        tournament.take({TournamentStep::Kind::arrival, player, newcomer(tournament.players(), "", frozen_content())});
    }
    const ScratchFolder folder;
    store_tournament(folder, tournament);
    TestSession session{opening_in(folder)};
    Lines unseen = shown_names(session.game().engine().strings, tournament.players());
    for (int page = 0; page < 2; ++page) {
        std::erase_if(unseen, [&session](const std::string& name) { return session.reads(name); });
        CHECK(layout_faults(session) == nothing_in<Lines>);
        session.tap(increase);
    }
    CHECK(unseen == nothing_in<Lines>);
}

TEST_CASE("A match whose moves no longer fit the rules starts again, with a notice") {
    const ScratchFolder folder;
    Tournament tournament = played_on(tournament_of(5, 1), 2);
    tournament.breath_rules = true;
    Tournament saved = tournament;
    BegunMatch played = next_match(tournament, frozen_content()).played;
    played.picks = {0, 0};
    saved.keep(played);
    store_tournament(folder, saved);
    TestSession session{opening_in(folder)};
    CHECK(session.wait_for({"tournament.restarted"}, 1));
    CHECK(tournament_in(session) == tournament);
}

TEST_CASE("A tournament's export has the places and every match, and keeps names as text", "[wording]") {
    using Kind = TournamentStep::Kind;
    Tournament tournament = tournament_of(4, 1);
    const Bracket drawn = tournament.bracket();
    const Lines names{"=1+1", "Ana", "Zé \"Z\"; Lima", "Ana Reis"};
    std::array<int, 4> seated{};
    for (int seat = 0; seat < 4; ++seat) {
        seated.at(seat) = drawn.at(4 + seat).value();
        tournament.entrants.at(seated.at(seat)).name = names.at(seat);
    }
    tournament.take({Kind::win, seated[1]});
    tournament.undo();
    tournament.take({Kind::win, seated[0]});
    CHECK(tournament_csv(tournament, Strings{"pt"}).find("\r\n;\"'=1+1\";Final;Na disputa\r\n") != std::string::npos);
    tournament.take({Kind::walkover, seated[2]});
    tournament.take({Kind::withdraw, seated[2]});
    CHECK(tournament_csv(tournament, Strings{"en"}).find("\"'=1+1\",Final,First place") != std::string::npos);
    tournament.take({Kind::win, seated[3]});
    const Lines rows{"\xEF\xBB\xBFPlace,Name,Reached,Status",
                     R"(1,"'=1+1",Final,)",
                     R"(2,"Ana Reis",Semi-final,)",
                     R"(3,"Ana",Semi-final,)",
                     R"(,"Zé ""Z""; Lima",Final,Withdrew)",
                     "",
                     "Round,Player 1,Player 2,Winner,Result",
                     R"(Semi-final,"'=1+1","Ana","'=1+1",Played)",
                     R"(Semi-final,"Zé ""Z""; Lima","Ana Reis","Zé ""Z""; Lima",Walkover)",
                     R"(Second place,"Ana","Ana Reis","Ana Reis",Played)",
                     R"csv(Final,"'=1+1","Zé ""Z""; Lima","'=1+1",Walkover (withdrawal))csv",
                     R"(Semi-final,"Ana","'=1+1","Ana",Played and undone)",
                     ""};
    CHECK(tournament_csv(tournament, Strings{"en"}) == joined(rows, "\r\n"));
}

TEST_CASE("A visitor can hold a tournament, but not paste into it or see the owner's") {
    const ScratchFolder folder;
    store_tournament(folder, tournament_of(5, 1, "Ana"));
    const std::string stored = contents_of(folder.path() / "tournament.json");
    {
        Lines flags = opening_in(folder);
        flags.emplace_back("--kiosk");
        TestSession session{flags};
        REQUIRE(session.scene() == "tournament-setup");
        SDL_SetClipboardText("Secret\n");
        session.press_paste();
        session.driver().wait(0.1);
        CHECK(session.scene() == "tournament-setup");
        CHECK_FALSE((session.sees("Secret") || session.has_control("tournament.load") || session.sees("Ana")));
        session.enter();
        play_classic_match(session);
        CHECK(session.says("tournament.progress", {{"number", 2}, {"count", 4}}));
        session.choose("tournament.players");
        CHECK((session.has_control("tournament.undo") && !session.has_control("tournament.export")));
    }
    CHECK(contents_of(folder.path() / "tournament.json") == stored);
}

TEST_CASE("The tournament's screens hold their text in every language, even with 32 long and equal names") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    const bool long_names = GENERATE(false, true);
    Tournament tournament = long_names ? tournament_of(32, 1, std::string(60, 'W')) : tournament_of(9, 1);
    tournament.controls = long_names ? Controls::one_keyboard : Controls::pad_and_keyboard;
    const ScratchFolder folder;
    store_tournament(folder, played_on(tournament, static_cast<int>(tournament.entrants.size()) - 1));
    TestSession session{opening_in(folder, language), long_names ? InputMethod::keyboard : InputMethod::pad};
    const auto check = [&](std::string_view scene) {
        const Lines faults = layout_faults(session, {.may_cut = long_names});
        CAPTURE(language, long_names, scene, faults);
        CHECK(session.scene() == scene);
        CHECK(faults.empty());
    };
    check("bracket");
    std::set<std::string> plates;
    for (int page = 0; page < 3; ++page) {
        session.tap(increase);
        check("bracket");
        for (const Caption& caption : session.driver().captions()) {
            if (caption.text.ends_with(')')) {
                plates.insert(caption.text.substr(caption.text.rfind('(')));
            }
        }
    }
    CHECK(plates.size() == (long_names ? 32 : 0));
    for (const char* tab : {"tournament.players", "tournament.matches"}) {
        session.choose(tab);
        check("manage");
    }
    for (const char* id :
         {"tournament.late", "show.options", "tournament.call", "tournament.postpone", "tournament.walkover"}) {
        session.focus_on(id);
        check("manage");
    }
    session.enter();
    check("walkover");
    session.tap(back, 2);
    session.enter();
    check("toss");
    session.tap(skip);
    session.driver().wait(1.1);
    check("toss");
    session.enter();
    skip_and_go_on(session);
    check("bracket");
    session.enter();
    check("podium");
    session.choose("tournament.another");
    check("question");
    session.tap(right);
    session.enter();
    check("tournament-setup");
    session.choose("duel.rules.name");
    session.focus_on("tournament.controls.name");
    for (std::size_t turn = 0; turn < controls_names.size(); ++turn) {
        session.tap(confirm);
        check("tournament-setup");
    }
}

} // namespace breath
