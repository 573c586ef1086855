#include "game/tour.hpp"

#include "game/bot_driver.hpp"

namespace breath {
namespace {

using enum Action;

/// What tells this moment of a run from others of its scene.
std::string moment_of(TestSession& session) {
    const Run& run = session.run();
    std::string name = session.scene();
    if (name == "duel") {
        const BreathDuel& duel = run.duel.value();
        return name + (duel.winner() ? "-won" : "-" + duel.sides[1].foe->id + (duel.in_play[1] != 0 ? "-trick" : ""));
    }
    if (name == "explore") {
        const auto is_near = [&](const MapObject& object) {
            return !object.spent && steps_between(object.at, run.map.hero) == 2;
        };
        const auto near = std::find_if(run.map.objects.begin(), run.map.objects.end(), is_near);
        const std::string sight = run.map.oil == 0                ? "dark"
                                  : near != run.map.objects.end() ? name_of(near->kind, object_names)
                                                                  : "";
        return name + "-" + (run.is_lesson() ? "lesson" : run.land().id) + "-" +
               (steps_between(run.map.hero, run.map.gate) == 3 ? "gate" : sight);
    }
    return name == "meeting" ? name + "-" + run.map.objects.at(run.facing.value()).encounter->id
                             : name + "-" + run.land().id;
}

} // namespace

void tour_journey(const std::string& language, const ScreenVisitor& look) {
    TestSession session{{"--scene", "journey", "--seed", std::to_string(winning_seed(true)), "--lang", language},
                        Hand::pad};
    BotDriver bot_driver{session, BotKind::planner};
    bot_driver.on_decision = [&] { look(session, moment_of(session)); };
    bot_driver.fly([](const Run& run) { return run.level_index == 7 && run.phase == Phase::duel; });
    session.driver().wait(1);
    session.tap(skip);
    look(session, "kit");
    session.tap({back, pause});
    look(session, "pause");
    session.tap(pause);
    bot_driver.fly();
    const auto stop_at = [&](const std::string& name) {
        session.driver().wait(1.5);
        look(session, name);
    };

    stop_at("summary");
    session.choose(session.say("journey.new"));
    stop_at("journey-setup");
    session.choose("icon_scroll");
    stop_at("history");
    session.enter();
    session.choose("icon_book");
    for (const char* chapter : {"creatures", "items", "children"}) {
        session.tap(down);
        stop_at(std::string{"almanac-"} + chapter);
        session.tap({up, right});
    }
    session.tap(back);
    session.driver().wait(0.5);
    session.choose("icon_door");
    session.choose(session.say("credits.name"));
    stop_at("credits");
}

void tour_modes(const std::string& language, const ScreenVisitor& look) {
    TestSession session{{"--seed", "4", "--rolls", "84", "--lang", language}, Hand::pad};
    const auto stop_at = [&](const std::string& name, double seconds = 1) {
        session.driver().wait(seconds);
        look(session, name);
    };
    const auto to_title = [&] {
        session.tap(pause);
        session.choose(session.say("menu.main"));
    };
    stop_at("title");
    session.choose("icon_gear");
    stop_at("options");
    session.tap(back);

    session.choose("icon_duel");
    stop_at("duel-setup");
    session.choose("portrait", {0, 0, 160, 200});
    stop_at("cast");
    session.tap(back);
    session.choose(session.say("duel.name_field"), {0, 0, 160, 200});
    stop_at("text-entry");
    session.tap(back);
    session.choose("icon_duel");
    session.tap(confirm);
    stop_at("duel-classic", 1.45);
    session.tap(skip);
    stop_at("duel-classic-won", 1.5);
    session.choose(session.say("duel.change"));
    session.choose(session.say("duel.rules.classic"));
    session.choose("icon_duel");
    stop_at("draft", 1.5);
    session.confirm_until(session.say("bout.blow"));
    stop_at("duel-versus");
    to_title();

    session.choose("icon_flask");
    stop_at("energy-setup");
    session.enter();
    session.driver().wait_for(session.say("energy.counts_once"), 30);
    stop_at("energy", 3);
    to_title();

    session.choose("icon_fire");
    stop_at("campfire-setup");
    session.enter();
    session.driver().wait_for(session.say("campfire.left", {{"left", 7}}), 30);
    stop_at("campfire", 2.2);
}

void tour_everything(const std::string& language, const ScreenVisitor& look) {
    tour_modes(language, look);
    tour_party(language, look);
    tour_journey(language, look);
}

} // namespace breath
