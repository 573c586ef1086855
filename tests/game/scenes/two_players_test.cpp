#include "game/layout.hpp"
#include "game/options.hpp"
#include "game/two_players.hpp"
#include "journey/duel/draft.hpp"
#include "scenes/duel/lineup.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;

constexpr int spare_pad = 3;

void press_a(TestSession& session, int pad) {
    session.tap_button(pad, SDL_CONTROLLER_BUTTON_A);
}

void hold_a(TestSession& session, int pad, double seconds) {
    session.driver().set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    session.driver().wait(seconds);
    session.driver().set_button(pad, SDL_CONTROLLER_BUTTON_A, false);
}

void plug_three_pads(TestSession& session) {
    for (const int pad : {1, 2, spare_pad}) {
        session.driver().plug(pad);
    }
}

/// From Duel's set-up, by the Classic rules unless the flags say otherwise.
void start_on_two_pads(TestSession& session) {
    plug_three_pads(session);
    session.tap({up, left, down});
    session.enter();
}

void draft_on_two_pads(TestSession& session, int first_picker) {
    for (const bool first : {true, false, false, true, true, false}) {
        press_a(session, first ? first_picker : 3 - first_picker);
    }
    REQUIRE(session.wait_for({"versus.defends"}, 5));
    session.driver().wait(0.5);
}

/// 1 or 2, or 0 if no marker is on screen.
int marked_player(TestSession& session) {
    return (shows(session, "1/pointer") ? 1 : 0) + (shows(session, "2/pointer") ? 2 : 0);
}

Lines shown_wins(TestSession& session) {
    Lines wins;
    for (const Caption& caption : session.driver().captions()) {
        if (Rect{260, 40, 120, 105}.contains(caption.area.centre()) && caption.text.size() == 1) {
            wins.push_back(caption.text);
        }
    }
    return wins;
}

/// The first blow wins.
const Lines sudden_death{"--scene", "party", "--fighter", "Ana 1 30", "--fighter", "Bia 1 30", "--rolls", "50,50,50"};

void open_duel_set_up(TestSession& session) {
    session.tap(back);
    session.driver().wait(0.5);
    session.choose("duel.name");
}

} // namespace

TEST_CASE("Each player joins on any pad and picks with a cursor of their own, and the figures are equal") {
    TestSession session{{"--scene", "party", "--fighter", "Ana 90 40", "--fighter", "Bia 80 50"}};
    plug_three_pads(session);
    session.choose("party.duel");
    press_a(session, 3);
    press_a(session, 1);
    session.tap_button(3, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    for (const int button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_B}) {
        session.tap_button(2, button);
    }
    session.tap(back);
    press_a(session, 3);
    session.driver().wait(2);
    REQUIRE(session.scene() == "join");
    press_a(session, 1);
    session.driver().wait(2);
    REQUIRE(session.scene() == "draft");

    const DuelSetup& duel = session.game().session().party_duel;
    CHECK(duel.devices[0] == Device{DeviceKind::pad, 2});
    CHECK(duel.devices[1] == Device{DeviceKind::pad, 0});
    CHECK(duel.sides[0].character == "caua");
    CHECK(duel.sides[1].character == "boitata");
    for (const FighterSetup& side : duel.sides) {
        CHECK(side.fighter.energy == 400);
        CHECK(side.fighter.power == 45);
    }
    CHECK(session.game().session().duel.sides[0].fighter.name == "Ana");
}

TEST_CASE("One pad is shared by a hold, and never by tapping") {
    TestSession session{{"--scene", "party"}, InputMethod::pad};
    session.choose("party.duel");
    session.tap(confirm, 6);
    session.driver().wait(2);
    REQUIRE(session.says("join.share"));
    hold_a(session, 1, 1.3);
    session.tap(confirm);
    session.driver().wait(2);
    REQUIRE(session.scene() == "draft");
    session.tap(confirm, 2);
    CHECK(session.game().session().party_duel.draft.picks() == 2);
}

TEST_CASE("The joining screen is left once nobody is in it, and an unplugged pad gives up its place") {
    TestSession session{{"--scene", "party"}};
    session.choose("party.duel");
    press_a(session, 1);
    session.tap(back, 2);
    session.driver().wait(0.5);
    REQUIRE(session.scene() == "join");
    session.driver().unplug(1);
    session.tap(back);
    session.driver().wait(0.5);
    CHECK(session.scene() == "party");
}

TEST_CASE("Two cursors never meet, nor leave a grid whose last row is short") {
    Lineup lineup{{{{.pick = 0}, {.pick = 1}}}, 7, 5};
    lineup.join({DeviceKind::pad, 0});
    lineup.move(0, right);
    lineup.join({DeviceKind::pad, 1});
    CHECK(lineup[1].pick == 2);
    lineup.move(0, right);
    CHECK(lineup[0].pick == 3);
    lineup.move(0, down);
    CHECK(lineup[0].pick == 3);
    CHECK_FALSE(lineup.join({DeviceKind::pad, 2}));
}

TEST_CASE("The marker is on the player whose pad works, and the rival's reach follows the cursor") {
    TestSession session{{"--scene", "party", "--rolls", "50"}};
    session.choose("party.duel");
    join_two_players(session, InputMethod::pad);
    CHECK(marked_player(session) == 2);
    draft_on_two_pads(session, 2);
    const BreathRules& rules = frozen_content().breath;
    const int breath = rules.start + rules.regain;

    CHECK(marked_player(session) == 2);
    CHECK(session.says("versus.defends", {{"device", session.say("versus.device.pad", {{"number", 2}})}}));
    CHECK_FALSE(session.says("bout.foes_roll"));
    CHECK(session.says("versus.reach", {{"low", 50 - breath}, {"high", 50 + breath}}));
    session.tap_button(1, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    session.tap_button(2, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    CHECK(session.says("versus.reach", {{"low", 49 - breath}, {"high", 49 + breath}}));
    CHECK(shows(session, "1/reach_cursor"));

    press_a(session, 2);
    session.driver().wait(0.1);
    CHECK(marked_player(session) == 1);
    CHECK_FALSE(session.says("versus.reach"));
    CHECK_FALSE(session.says("bout.your_roll"));
}

TEST_CASE("After one duel player 2 strikes first, from the same side and on the same pad") {
    TestSession session{{"--scene", "party"}};
    session.choose("party.duel");
    join_two_players(session, InputMethod::pad);
    session.tap(pause);
    session.choose("pause.setup");
    hold_to_end(session);
    session.driver().wait(0.5);
    REQUIRE(session.scene() == "join");
    session.game().session().party_duel.wins = Wins{1, 0};

    SECTION("for the same two") {
        press_a(session, 1);
        press_a(session, 2);
        session.driver().wait(2);
        draft_on_two_pads(session, 1);
        CHECK(marked_player(session) == 1);
        CHECK(session.area_of("JACI").x < session.area_of("BOITATÁ").x);
        CHECK(shown_wins(session) == Lines{"1", "0"});
    }
    SECTION("but new players start afresh") {
        session.tap_button(2, SDL_CONTROLLER_BUTTON_B);
        join_two_players(session, InputMethod::pad);
        CHECK(session.game().session().party_duel.wins == Wins{0, 0});
    }
}

TEST_CASE("Wins are counted across rematches, when the result is shown") {
    TestSession session{sudden_death};
    open_duel_set_up(session);
    start_on_two_pads(session);
    for (const auto& [pad, before, after] :
         {std::tuple{1, Lines{"0", "0"}, Lines{"1", "0"}}, {2, {"1", "0"}, {"1", "1"}}}) {
        CHECK(marked_player(session) == pad);
        press_a(session, pad);
        CHECK(shown_wins(session) == before);
        REQUIRE(session.wait_for({"result.winner"}, 5));
        // The loser presses for the turn that would have come next.
        session.driver().wait(1.5);
        press_a(session, 3 - pad);
        session.driver().wait(2);
        CHECK(shown_wins(session) == after);
        press_a(session, pad);
        session.driver().wait(0.5);
    }
    CHECK(session.reported("winner") == Lines{"Ana", "Bia"});
}

TEST_CASE("Two people start Duel mode with equal power") {
    TestSession session{{"--scene", "duel"}};
    const Fighter& second = session.game().session().duel.sides[1].fighter;
    session.tap({up, right});
    CHECK(second.power == 45);
    session.tap(left);
    CHECK(second.power == 48);
}

TEST_CASE("A spare pad does nothing to a duel, nor to its draft or its menus") {
    TestSession session{{"--scene", "duel", "--rules", GENERATE("classic", "breath")}};
    start_on_two_pads(session);
    const auto press_everything = [&] {
        const Lines scenes = session.reported("scene");
        const int marked = marked_player(session);
        for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++button) {
            session.tap_button(spare_pad, button);
        }
        session.driver().unplug(spare_pad);
        session.driver().wait(0.5);
        CHECK(session.reported("scene") == scenes);
        CHECK(marked_player(session) == marked);
    };
    press_everything();
    session.tap(pause);
    REQUIRE(session.scene() == "pause");
    press_everything();
}

TEST_CASE("At the kiosk, a keyboard that has not joined cannot even pause") {
    TestSession session{{"--kiosk"}};
    session.tap(back);
    session.driver().wait(0.5);
    join_two_players(session, InputMethod::pad);
    session.tap({pause, back, confirm});
    CHECK(session.scene() == "draft");
    CHECK(session.game().session().party_duel.draft.picks() == 0);
}

TEST_CASE("At the kiosk, a spare pad cannot keep a deserted duel on screen, but a player's can") {
    const int pad = GENERATE(2, spare_pad);
    TestSession session{{"--kiosk", "--idle-seconds", "3"}};
    plug_three_pads(session);
    session.tap(back);
    session.driver().wait(0.5);
    join_two_players(session, InputMethod::pad);
    for (int seconds = 0; seconds < 8 && session.scene() != "attract"; ++seconds) {
        session.driver().set_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        session.driver().wait(1);
        session.driver().set_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    }
    CHECK(session.scene() == (pad == spare_pad ? "attract" : "draft"));
}

TEST_CASE("The audience sees the draft's items") {
    TestSession session{{"--scene", "party"}};
    session.choose("party.duel");
    join_two_players(session, InputMethod::keyboard);
    Lines pictures;
    Canvas& canvas = session.game().engine().canvas;
    canvas.picture_observer = [&](const std::string& name, const Rect& /*area*/) { pictures.push_back(name); };
    session.game().draw_for_audience();
    canvas.picture_observer = nullptr;
    for (const Item* item : session.game().session().party_duel.draft.row) {
        CHECK_THAT(pictures, Catch::Matchers::VectorContains(item->id));
    }
}

TEST_CASE("The hold asks for Enter, unless the one who asked plays on the left keys") {
    const bool split = GENERATE(false, true);
    TestSession session{{"--scene", "party"}};
    session.choose("party.duel");
    join_two_players(session, split ? InputMethod::keyboard : InputMethod::pad);
    session.tap(pause);
    session.focus_on("menu.main");
    session.tap_key(SDL_SCANCODE_SPACE);
    REQUIRE(session.scene() == "hold");
    CHECK(session.reads("Space") == split);
    CHECK(session.reads("Enter") == !split);
}

TEST_CASE("Skipping a duel of two takes a hold, which the other player can refuse") {
    TestSession session{{"--scene", "duel"}};
    start_on_two_pads(session);
    session.tap_button(1, SDL_CONTROLLER_BUTTON_Y);
    REQUIRE(session.scene() == "hold");
    press_a(session, 1);
    hold_a(session, 1, 1.5);
    hold_a(session, 1, 1.5);
    CHECK(session.reported("winner").empty());
    const bool refused = GENERATE(false, true);
    session.driver().set_button(1, SDL_CONTROLLER_BUTTON_A, true);
    session.driver().wait(1);
    if (refused) {
        session.tap_button(2, SDL_CONTROLLER_BUTTON_B);
    }
    session.driver().wait(1.5);
    CHECK(session.scene() == "duel");
    CHECK(session.reported("winner").empty() == refused);
}

TEST_CASE("A spare pad stands in for one that is unplugged, and the other player keeps theirs") {
    TestSession session{{"--scene", "duel", "--rules", "breath"}};
    start_on_two_pads(session);
    session.driver().unplug(1);
    REQUIRE(session.scene() == "pause");
    press_a(session, spare_pad);
    for (const int pad : {2, spare_pad, spare_pad, 2, 2, spare_pad}) {
        press_a(session, pad);
    }
    CHECK(session.wait_for({"versus.defends", {{"device", session.say("versus.device.pad", {{"number", 2}})}}}, 5));
}

TEST_CASE("The screens of a duel for two hold their text in every language") {
    TestSession session{{"--scene", "party", "--lang", GENERATE(from_range(Strings::languages()))}};
    session.choose("party.duel");
    session.tap(confirm);
    for (int fighter = 0; fighter < 20; ++fighter) {
        CHECK(layout_faults(session) == nothing_in<Lines>);
        session.tap(fighter % 5 == 4 ? down : right);
    }
    session.tap(confirm);
    CHECK(layout_faults(session) == nothing_in<Lines>);
    join_two_players(session, InputMethod::keyboard);
    CHECK(layout_faults(session) == nothing_in<Lines>);
    for (const bool right_keys : {true, false, false, true, true, false}) {
        session.tap_key(right_keys ? SDL_SCANCODE_RETURN : SDL_SCANCODE_SPACE);
    }
    REQUIRE(session.wait_for({"versus.reach"}, 5));
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.tap(pause);
    session.choose("pause.setup");
    CHECK(layout_faults(session) == nothing_in<Lines>);
}

} // namespace breath
