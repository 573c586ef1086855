#include "game/bot_driver.hpp"
#include "game/every_screen.hpp"
#include "game/options.hpp"
#include "game/rosters.hpp"
#include "game/two_players.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;

/// A session that is played by pad, and shown to the visitor at each stop.
struct Walkthrough {
    Walkthrough(Lines flags, const std::string& language, const ScreenVisitor& visitor)
        : session(with_language(std::move(flags), language), InputMethod::pad), visit(visitor) {}

    static Lines with_language(Lines flags, const std::string& language) {
        flags.insert(flags.end(), {"--lang", language, "--seed", "2"});
        return flags;
    }

    void stop_at(const std::string& name, double seconds = 1) {
        session.driver().wait(seconds);
        visit(session, name);
    }

    TestSession session;
    const ScreenVisitor& visit;
};

void visit_kiosk(Walkthrough&& walk) {
    TestSession& session = walk.session;
    walk.stop_at("attract-no-scores");
    session.enter();
    walk.stop_at("quick-start");
    session.enter();
    BotDriver{session, Ending::won}.play_to_end();
    walk.stop_at("score", 3);
    session.tap({confirm, down, confirm, up, confirm});
    walk.stop_at("score-signed");
    session.choose("party.more");
    walk.stop_at("party");
    session.call_host();
    walk.stop_at("host");
    for (const auto& [button, name] : {std::pair{"host.setup", "host-setup"}, {"host.remove", "remove-score"}}) {
        session.click(button);
        walk.stop_at(name);
        session.tap_key(SDL_SCANCODE_ESCAPE);
    }
    session.tap_key(SDL_SCANCODE_ESCAPE);
    walk.stop_at("countdown", 63);
    walk.stop_at("attract-scores", 9);
    for (std::string act = "scores"; act != "campfire"; session.driver().wait(1)) {
        if (const std::string next = session.reported("attract").back(); next != std::exchange(act, next)) {
            walk.stop_at("attract-" + act, 4);
        }
    }
}

void visit_duel_for_two(Walkthrough&& walk) {
    TestSession& session = walk.session;
    session.choose("party.duel");
    walk.stop_at("join");
    session.tap(confirm, 2);
    walk.stop_at("join-waiting");
    join_two_players(session, InputMethod::pad);
    walk.stop_at("draft-for-two");
    for (const int pad : {2, 1, 1, 2, 2, 1}) {
        session.tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    }
    walk.stop_at("duel-for-two", 4);
    session.tap(pause);
    session.choose("menu.main");
    walk.stop_at("hold");
}

void visit_limited_turn(Walkthrough&& walk) {
    TestSession& session = walk.session;
    session.choose("kiosk.name");
    session.choose("kiosk.turn");
    walk.stop_at("kiosk-setup");
    session.choose("kiosk.open");
    session.enter();
    walk.stop_at("time-up", 181);
}

void visit_tournament(Walkthrough&& walk) {
    TestSession& session = walk.session;
    session.focus_on("tournament.add");
    session.tap(confirm, 2);
    walk.stop_at("tournament-setup");
    session.choose("tournament.start");
    session.choose("tournament.players");
    walk.stop_at("manage-players");
    session.choose("tournament.matches");
    walk.stop_at("manage-matches");
    session.choose("tournament.walkover");
    walk.stop_at("walkover");
    session.tap(back, 2);
    for (int match = 0; match < 6; ++match) {
        walk.stop_at("bracket-" + std::to_string(match), 3);
        session.enter();
        session.tap(skip);
        walk.stop_at("toss", 1.1);
        session.enter();
        skip_duel_of_two(session);
        walk.stop_at("tournament-duel", 0);
        session.enter();
    }
    session.driver().wait(3);
    session.enter();
    walk.stop_at("podium", 4);
}

void visit_campfire_show(Walkthrough&& walk) {
    TestSession& session = walk.session;
    drop_roster(session, two_cabins);
    walk.stop_at("campfire-rosters");
    drop_roster(session, two_cabins_updated);
    walk.stop_at("list-changes");
    session.choose("camp.changes.undo");
    for (const auto& [control, dialog] :
         {std::pair{"prompt.change_look", "looks"}, {"camp.move.title", "move-child"}}) {
        session.choose(control);
        walk.stop_at(dialog);
        session.tap(back);
    }
    session.choose("camp.find.name");
    session.fill_in("a");
    walk.stop_at("found");
    session.tap(back);
    session.click("camp.groups");
    walk.stop_at("groups");
    session.tap(back);
    session.driver().wait(0.5);
    session.choose("campfire.load");
    walk.stop_at("files");
    session.tap(back);
    session.choose("camp.preview");
    walk.stop_at("question");
    session.choose("camp.preview_yes");
    walk.stop_at("preview");
    session.enter();
    session.choose("campfire.start");
    session.choose("show.options");
    walk.stop_at("show-options");
    session.tap(back);
    for (const char* way_on : {"camp.next", "camp.all_winners"}) {
        session.choose("show.ready");
        walk.stop_at("campfire-show", 4);
        session.tap(skip);
        walk.stop_at("campfire-winner", 2);
        session.choose(way_on);
    }
    walk.stop_at("winners", 2);
    session.choose("camp.export");
    walk.stop_at("exported");
}

void visit_crowded_campfire(Walkthrough&& walk) {
    walk.stop_at("campfire-100");
    walk.stop_at("campfire-100-later", 60);
}

void visit_prize_draw(Walkthrough&& walk) {
    TestSession& session = walk.session;
    walk.stop_at("draw-setup");
    session.choose("draw.start");
    for (const char* answer : {"draw.not_here", "draw.next", "draw.next", "draw.all_winners"}) {
        walk.stop_at("draw-ready", 0.2);
        session.choose("draw.now");
        if (session.reported("winner").empty()) {
            walk.stop_at("draw-names", 2);
            walk.stop_at("draw-circle", 9);
        }
        session.tap(skip);
        walk.stop_at("draw-winner", 1.1);
        session.choose(answer);
    }
    walk.stop_at("draw-winners");
    session.choose("draw.setup");
    walk.stop_at("draw-setup-drawn");
    session.choose("draw.history");
    walk.stop_at("draw-history");
}

void visit_controls(Walkthrough&& walk) {
    walk.stop_at("title");
    open_options(walk.session, "options.comfort");
    walk.stop_at("options-comfort");
    walk.session.click("options.pad");
    walk.stop_at("options-pad");
    walk.session.click("controls.name");
    walk.stop_at("controls");
    ask_to_bind(walk.session, {Scheme::pad, skip});
    walk.stop_at("binding");
}

} // namespace

void visit_party_screens(const std::string& language, const ScreenVisitor& visit) {
    const RosterFile crowd{numbered_children(100)};
    visit_kiosk({{"--kiosk"}, language, visit});
    visit_duel_for_two({{"--scene", "party"}, language, visit});
    visit_limited_turn({{"--scene", "party", "--idle-seconds", "600"}, language, visit});
    visit_tournament({{"--scene", "tournament"}, language, visit});
    visit_campfire_show({{"--scene", "campfire"}, language, visit});
    visit_crowded_campfire({{"--roster", crowd.path()}, language, visit});
    visit_prize_draw({{"--scene", "draw"}, language, visit});
    visit_controls({{}, language, visit});
}

} // namespace breath
