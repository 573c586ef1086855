#include "game/bot_driver.hpp"
#include "game/options.hpp"
#include "game/rosters.hpp"
#include "game/tour.hpp"

#include <SDL.h>

namespace breath {
namespace {

using enum Action;

/// One session of the tour.
struct Leg {
    Leg(Lines flags, const std::string& language, const ScreenVisitor& sightseer)
        : session(with_language(std::move(flags), language), Hand::pad), look(sightseer) {}

    static Lines with_language(Lines flags, const std::string& language) {
        flags.insert(flags.end(), {"--lang", language, "--seed", "2"});
        return flags;
    }

    void stop_at(const std::string& name, double seconds = 1) {
        session.driver().wait(seconds);
        look(session, name);
    }

    void choose(std::string_view key) { session.choose(session.say(key)); }

    TestSession session;
    const ScreenVisitor& look;
};

void visit_kiosk(Leg&& leg) {
    TestSession& session = leg.session;
    leg.stop_at("attract-no-scores");
    session.enter();
    leg.stop_at("quick-start");
    session.enter();
    BotDriver{session, BotKind::greedy}.fly();
    leg.stop_at("score", 3);
    session.tap({confirm, down, confirm, up, confirm});
    leg.stop_at("score-signed");
    leg.choose("party.more");
    leg.stop_at("party");
    session.call_host();
    leg.stop_at("host");
    session.tap_key(SDL_SCANCODE_ESCAPE);
    leg.stop_at("countdown", 63);
    leg.stop_at("attract-scores", 9);
    for (std::string act = "scores"; act != "campfire"; session.driver().wait(1)) {
        if (const std::string next = session.reported("attract").back(); next != std::exchange(act, next)) {
            leg.stop_at("attract-" + act, 4);
        }
    }
}

void hold_tournament(Leg&& leg) {
    TestSession& session = leg.session;
    session.focus_on(session.say("tournament.add"));
    session.tap(confirm, 2);
    leg.stop_at("tournament-setup");
    leg.choose("tournament.start");
    for (int match = 0; match < 6; ++match) {
        leg.stop_at("bracket-" + std::to_string(match), 3);
        session.enter();
        for (const char* part : {"toss", "tournament-duel"}) {
            session.tap(skip);
            leg.stop_at(part, 1.1);
            session.enter();
        }
    }
    session.driver().wait(3);
    session.enter();
    leg.stop_at("podium", 4);
}

void put_on_show(Leg&& leg) {
    TestSession& session = leg.session;
    drop_roster(session, two_cabins);
    leg.stop_at("campfire-rosters");
    session.click(session.say("camp.groups"));
    leg.stop_at("groups");
    session.tap(back);
    session.driver().wait(0.5);
    leg.choose("campfire.load");
    leg.stop_at("files");
    session.tap(back);
    leg.choose("camp.preview");
    leg.stop_at("question");
    leg.choose("camp.preview_yes");
    leg.stop_at("preview");
    session.enter();
    leg.choose("campfire.start");
    for (const char* way_on : {"camp.next", "camp.all_winners"}) {
        leg.stop_at("campfire-show", 4);
        session.tap(skip);
        leg.stop_at("campfire-winner", 2);
        leg.choose(way_on);
    }
    leg.stop_at("winners", 2);
    leg.choose("camp.export");
    leg.stop_at("exported");
}

void watch_crowd(Leg&& leg) {
    leg.stop_at("campfire-100");
    leg.stop_at("campfire-100-later", 60);
}

void set_controls(Leg&& leg) {
    leg.stop_at("title");
    open_options(leg.session, "options.comfort");
    leg.stop_at("options-comfort");
    leg.session.click(leg.session.say("options.pad"));
    leg.stop_at("options-pad");
    leg.session.click(leg.session.say("controls.name"));
    leg.stop_at("controls");
    ask_to_bind(leg.session, {Scheme::pad, skip});
    leg.stop_at("binding");
}

} // namespace

void tour_party(const std::string& language, const ScreenVisitor& look) {
    const RosterFile crowd{numbered_children(100)};
    visit_kiosk({{"--kiosk"}, language, look});
    hold_tournament({{"--scene", "tournament"}, language, look});
    put_on_show({{"--scene", "campfire"}, language, look});
    watch_crowd({{"--roster", crowd.path()}, language, look});
    set_controls({{}, language, look});
}

} // namespace breath
