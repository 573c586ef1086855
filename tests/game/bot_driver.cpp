#include "game/bot_driver.hpp"

#include <stdexcept>

#include "journey/bots/simulation.hpp"
#include "journey/duel/reach.hpp"
#include "support/test_content.hpp"

namespace breath {
namespace {

constexpr double step_seconds = 0.2;
constexpr double patience_seconds = 120;
/// Longer than the scenes take for a press to be meant.
constexpr double deliberation_seconds = 0.25;

bool agree(const Run& a, const Run& b) {
    return a.phase == b.phase && a.level_index == b.level_index && a.energy == b.energy && a.power == b.power &&
           a.belt == b.belt && a.satchel == b.satchel && a.map.hero == b.map.hero && a.map.oil == b.map.oil &&
           a.teller == b.teller && a.dice.state() == b.dice.state();
}

} // namespace

BotDriver::BotDriver(TestSession& session, BotKind kind)
    : session_(session), bot_(make_bot(kind, session.run().setup.seed)), twin_(session.run()) {}

void BotDriver::fly(const std::function<bool(const Run&)>& done) {
    while (!twin_.over() && !(done && done(twin_))) {
        const Command command = bot_->decide(as_seen(twin_));
        await_scene();
        std::visit([this](const auto& chosen) { press_for(chosen); }, command);
        apply_command(twin_, command);
        if (!agree(twin_, session_.run())) {
            throw std::runtime_error{"the game left the rules after command " + std::to_string(command.index()) +
                                     " in " + session_.scene()};
        }
    }
}

void BotDriver::await_scene() {
    // In the order of `Phase`.
    constexpr std::array scenes{"trail", "explore", "meeting", "duel", "energy", "rest", "fireside", "campfire"};
    for (int tries = 0; session_.scene() != scenes.at(static_cast<std::size_t>(twin_.phase)); ++tries) {
        if (tries == 20) {
            throw std::runtime_error{"stuck in " + session_.scene()};
        }
        session_.driver().wait(0.25);
    }
}

void BotDriver::await(std::string_view key) {
    if (!session_.driver().wait_for(session_.say(key), patience_seconds)) {
        throw std::runtime_error{std::string{"never saw "}.append(key)};
    }
}

void BotDriver::decide_on(std::string_view shown, const Rect& within) {
    session_.focus_on(shown, within);
    if (on_decision) {
        on_decision();
    }
    session_.enter();
}

void BotDriver::press_for(const TakePath& take) {
    session_.driver().wait(1.2);
    const int width = screen.width / static_cast<int>(twin_.fork.size());
    decide_on(session_.say("journey.level", {{"number", twin_.fork.at(take.index).number}}),
              {take.index * width, 0, width, screen.height});
}

void BotDriver::press_for(const Walk& walk) {
    constexpr std::array directions{Action::up, Action::down, Action::left, Action::right};
    if (on_decision) {
        on_decision();
    }
    session_.tap(directions.at(static_cast<std::size_t>(walk.heading)));
    session_.driver().wait(step_seconds);
}

void BotDriver::press_for(const SwapItem& swap) {
    session_.tap(Action::confirm);
    make_room(twin_.satchel, swap.slot);
}

void BotDriver::press_for(const Accept& accept) {
    const std::string& id = twin_.map.objects.at(twin_.facing.value()).encounter->id;
    decide_on(session_.say("encounter." + id + ".offer_" + std::to_string(accept.offer)));
}

void BotDriver::press_for(const DuelMove& move) {
    const BreathDuel& duel = twin_.duel.value();
    await("bout.settle");
    session_.driver().wait(deliberation_seconds);
    for (const int number : numbers_in_reach(duel)) {
        if (move.kind == DuelMove::Kind::blow && number >= std::min(duel.face, move.number) &&
            number < std::max(duel.face, move.number)) {
            session_.tap(move.number < duel.face ? Action::left : Action::right);
            session_.driver().wait(0.15);
        }
    }
    session_.driver().wait(deliberation_seconds);
    if (on_decision) {
        on_decision();
    }
    constexpr std::array buttons{Action::confirm, Action::up, Action::down};
    session_.tap(buttons.at(static_cast<std::size_t>(move.kind)));
}

void BotDriver::press_for(const Keep& keep) {
    decide_on(twin_.satchel.at(keep.index)->id);
    make_room(twin_.belt, keep.slot);
}

void BotDriver::press_for(const Buy& buy) {
    decide_on(twin_.rest.ware->id);
    make_room(twin_.belt, buy.slot);
}

void BotDriver::press_for(const Train& /*train*/) {
    decide_on("power");
}

void BotDriver::press_for(const Preview& preview) {
    arrange(preview.swap);
    decide_on("icon_eye");
}

void BotDriver::press_for(const StartCount& count) {
    arrange(count.swap);
    decide_on("icon_fire");
}

void BotDriver::press_for(const Proceed& /*proceed*/) {
    const char* key = twin_.phase == Phase::meeting ? "explore.walk_on" : "journey.onward";
    await(key);
    if (session_.scene() == "new-hero") {
        decide_on(session_.say("menu.ok"));
    }
    decide_on(session_.say(key));
    if (session_.scene() == "question" || session_.scene() == "ending") {
        session_.driver().wait(1.5);
        decide_on(session_.say(key));
    }
}

void BotDriver::make_room(const Items& held, int slot) {
    if (slot < std::ssize(held)) {
        decide_on(held[slot]->id, {0, 160, screen.width, 50});
    }
}

void BotDriver::arrange(const Swap& swap) {
    session_.choose("icon_undo");
    if (swap.kind == Swap::Kind::none) {
        return;
    }
    const int width = screen.width / Fireside::seats;
    for (const int seat : {swap.first, swap.second}) {
        session_.choose(swap.kind == Swap::Kind::seats ? session_.say("fireside.seat") : "icon_swap",
                        {seat * width, 0, width, 130});
    }
}

std::uint64_t winning_seed(bool teaching) {
    const Content& content = built_in_content();
    for (std::uint64_t seed = 1; seed < 100; ++seed) {
        Run run = start_run(content, {seed, &content.heroes.front(), &content.usual_difficulty(), teaching});
        const std::unique_ptr<Bot> bot = planner_bot();
        while (!run.over()) {
            apply_command(run, bot->decide(as_seen(run)));
        }
        if (run.phase == Phase::won) {
            return seed;
        }
    }
    throw std::runtime_error{"the planner never wins"};
}

} // namespace breath
