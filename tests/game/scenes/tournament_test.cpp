#include "data/saves/tournament_format.hpp"
#include "game/layout.hpp"
#include "game/two_players.hpp"
#include "scenes/tournament/tournament_text.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"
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
}

/// Confirms on the pad of whoever the rules wait for, once the other pad has been seen to do nothing.
void play_breath_step(TestSession& session) {
    const Tournament before = tournament_in(session);
    const MatchState match = next_match(before, frozen_content());
    const int side = match.duel ? match.duel->chooser : match.draft.picker();
    const int pad = match.player_on(side) == match.rivals[0] ? 1 : 2;
    const auto unchanged = [&] {
        const Tournament& now = tournament_in(session);
        return now.picks == before.picks && now.moves.size() == before.moves.size() && now.winners == before.winners;
    };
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
    const int players = GENERATE(3, 6, 16);
    TestSession session{opening, InputMethod::pad};
    REQUIRE(session.scene() == "tournament-setup");
    session.focus_on(players == 3 ? "prompt.remove" : "tournament.add");
    session.tap(confirm, std::abs(players - 4));
    session.choose("tournament.start");
    REQUIRE(std::ssize(tournament_in(session).players) == players);

    const Tournament expected = played_on(tournament_in(session));
    const Lines names = distinct_names(session.game().engine().strings, expected.players);
    for (const int winner : expected.winners) {
        play_classic_match(session);
        CHECK(session.reported("winner").back() == names.at(winner));
    }
    CHECK(tournament_in(session).winners == expected.winners);
    session.choose("tournament.to_podium");
    REQUIRE(session.scene() == "podium");
    for (const int placed : expected.bracket().podium()) {
        CHECK(session.reads(names.at(placed)));
    }
    session.choose("tournament.another");
    session.tap(right);
    session.enter();
    CHECK(session.scene() == "tournament-setup");
    CHECK(tournament_in(session).players == expected.players);
}

TEST_CASE("A player whose name was typed is removed only after a question") {
    TestSession session{opening};
    paste(session, "Ana\nBia\nCaio\nDavi");
    session.choose("prompt.remove");
    CHECK(session.says("tournament.ask_remove"));
    session.enter();
    CHECK(tournament_in(session).players.size() == 4);
    session.enter();
    session.choose("prompt.remove");
    CHECK(tournament_in(session).players.size() == 3);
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
        while (tournament_in(session).winners.size() == played) {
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
    store(folder, "tournament", drawn);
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
        for (int taps = 0; taps < 400 && tournament_in(session).winners.size() == 1; ++taps) {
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
        CHECK(tournament_in(session).winners == played_on(drawn).winners);
    }
    CHECK(TestSession{opening_in(folder)}.scene() == "podium");
}

TEST_CASE("A Breath match of a tournament resumes at the very move") {
    const ScratchFolder folder;
    folder.write("tournament.json", contents_of(fixture("tournament-version-1.json")));
    TestSession session{opening_in(folder)};
    const BreathDuel duel = next_match(tournament_in(session), frozen_content()).duel.value();
    session.choose("tournament.resume");
    REQUIRE(session.scene() == "duel");
    REQUIRE(session.wait_for({"versus.defence_on", {{"number", duel.face}}}, 3));
    CHECK(session.says("duel.energy_left", {{"left", duel.vitals[1].energy}, {"full", 180}}));
}

TEST_CASE("Abandoning a tournament asks first, and keeps the names") {
    const ScratchFolder folder;
    const Tournament begun = played_on(tournament_of(5, 1, "Ana"), 2);
    store(folder, "tournament", begun);
    TestSession session{opening_in(folder)};
    CHECK((session.says("tournament.numbered", {{"number", 1}, {"name", "Ana"}}) &&
           session.says("tournament.numbered", {{"number", 5}, {"name", "Ana"}})));
    session.click("tournament.abandon");
    session.enter();
    CHECK(tournament_in(session).winners == begun.winners);
    session.click("tournament.abandon");
    session.click("tournament.abandon");
    CHECK(session.scene() == "tournament-setup");
    CHECK(tournament_in(session).winners.empty());
    CHECK(tournament_in(session).players == begun.players);
}

TEST_CASE("A tournament's names are typed or pasted, and a bad list changes nothing") {
    TestSession session{opening};
    session.choose("prompt.rename");
    session.fill_in("Zé");
    paste(session, " Ana \r\n\r\nBia\rAna\n");
    const std::vector<TournamentPlayer> expected{{"Zé", "jaci"}, {"Ana", "caua"}, {"Bia", "dandara"}, {"Ana", "bento"}};
    CHECK(tournament_in(session).players == expected);

    std::string thirteen;
    for (int line = 0; line < 13; ++line) {
        thirteen += "Caio\n";
    }
    const std::vector<std::pair<std::string, Message>> refused{
        {"Caio\r\n" + std::string(61, 'W'), {"tournament.bad_line", {{"line", 2}}}},
        {thirteen, {"tournament.too_many", {{"pasted", 13}}}},
        {" \n", {"tournament.nothing_pasted"}}};
    for (const auto& [text, error_text_of] : refused) {
        paste(session, text);
        CHECK(session.says(error_text_of.key, error_text_of.arguments));
        session.tap(back);
        CHECK(tournament_in(session).players == expected);
    }
    session.choose("duel.pick");
    session.tap({right, confirm});
    CHECK(tournament_in(session).players[0] == TournamentPlayer{"Zé", "caua"});
    CHECK(tournament_in(session).players[1] == TournamentPlayer{"Ana", "jaci"});
    session.click("tournament.clear");
    session.click("tournament.clear");
    CHECK_FALSE(session.reads("Ana"));
}

TEST_CASE("A visitor can hold a tournament, but not paste into it or see the owner's") {
    const ScratchFolder folder;
    store(folder, "tournament", tournament_of(5, 1, "Ana"));
    const std::string stored = contents_of(folder.path() / "tournament.json");
    {
        Lines flags = opening_in(folder);
        flags.emplace_back("--kiosk");
        TestSession session{flags};
        REQUIRE(session.scene() == "tournament-setup");
        paste(session, "Secret\n");
        CHECK_FALSE((session.sees("Secret") || session.says("tournament.help_paste") || session.sees("Ana")));
        session.enter();
        play_classic_match(session);
        CHECK(session.says("tournament.progress", {{"number", 2}, {"count", 4}}));
    }
    CHECK(contents_of(folder.path() / "tournament.json") == stored);
}

TEST_CASE("The tournament's screens hold their text in every language, even with sixteen long and equal names") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    const bool long_names = GENERATE(false, true);
    Tournament tournament = long_names ? tournament_of(16, 1, std::string(60, 'W')) : tournament_of(9, 1);
    tournament.controls = long_names ? Controls::one_keyboard : Controls::pad_and_keyboard;
    const ScratchFolder folder;
    store(folder, "tournament", played_on(tournament, static_cast<int>(tournament.players.size()) - 1));
    TestSession session{opening_in(folder, language), long_names ? InputMethod::keyboard : InputMethod::pad};
    const auto check = [&](std::string_view scene) {
        const Lines faults = layout_faults(session, {.may_cut = long_names});
        CAPTURE(language, long_names, scene, faults);
        CHECK(session.scene() == scene);
        CHECK(faults.empty());
    };
    check("bracket");
    std::set<std::string> plates;
    for (const Caption& caption : session.driver().captions()) {
        if (caption.text.starts_with('#')) {
            plates.insert(caption.text.substr(0, caption.text.find(' ')));
        }
    }
    CHECK(plates.size() == (long_names ? 16 : 0));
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
