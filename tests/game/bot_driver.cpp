#include "game/bot_driver.hpp"

#include <stdexcept>

#include "journey/bots/simulation.hpp"
#include "journey/duel/reach.hpp"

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

BotDriver::BotDriver(TestSession& session, std::shared_ptr<Bot> bot)
    : session_(session), bot_(std::move(bot)), expected_(session.run()) {}

BotDriver::BotDriver(TestSession& session, BotKind kind)
    : BotDriver(session, make_bot(kind, session.run().setup.seed)) {}

void BotDriver::play_to_end() {
    play_until([](const Run& /*run*/) { return false; });
}

void BotDriver::play_until(const std::function<bool(const Run&)>& done) {
    while (!expected_.over() && !done(expected_)) {
        const Command command = bot_->decide(as_seen(expected_));
        await_scene();
        std::visit([this](const auto& chosen) { press_for(chosen); }, command);
        apply_command(expected_, command);
        if (!agree(expected_, session_.run())) {
            throw std::runtime_error{"the game left the rules after command " + std::to_string(command.index()) +
                                     " in " + session_.scene()};
        }
    }
}

void BotDriver::await_scene() {
    // In the order of `Phase`.
    constexpr std::array scenes{"trail", "explore", "meeting", "duel", "energy", "rest", "fireside", "campfire"};
    for (int tries = 0; session_.scene() != scenes.at(static_cast<std::size_t>(expected_.phase)); ++tries) {
        if (tries == 20) {
            throw std::runtime_error{"stuck in " + session_.scene()};
        }
        session_.driver().wait(0.25);
    }
}

void BotDriver::await(const std::string& key) {
    if (!session_.wait_for({key}, patience_seconds)) {
        throw std::runtime_error{"never saw " + key};
    }
}

void BotDriver::decide_on(std::string_view id, int index) {
    session_.focus_on(id, index);
    if (on_decision) {
        on_decision();
    }
    session_.enter();
}

void BotDriver::press_for(const TakePath& take) {
    session_.driver().wait(1.2);
    decide_on("trail.take", take.index);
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
    make_room(expected_.satchel, swap.slot);
}

void BotDriver::press_for(const Accept& accept) {
    const std::string& id = expected_.map.objects.at(expected_.facing.value()).encounter->id;
    decide_on("encounter." + id + ".offer_" + std::to_string(accept.offer));
}

void BotDriver::press_for(const DuelMove& move) {
    const BreathDuel& duel = expected_.duel.value();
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
    decide_on("rest.verb_keep", keep.index);
    make_room(expected_.belt, keep.slot);
}

void BotDriver::press_for(const Buy& buy) {
    decide_on("rest.verb_buy");
    make_room(expected_.belt, buy.slot);
}

void BotDriver::press_for(const Train& /*train*/) {
    decide_on("rest.verb_train");
}

void BotDriver::press_for(const Preview& preview) {
    arrange(preview.swap);
    decide_on("fireside.preview");
}

void BotDriver::press_for(const StartCount& count) {
    arrange(count.swap);
    decide_on("campfire.start");
}

void BotDriver::press_for(const Proceed& /*proceed*/) {
    const char* key = expected_.phase == Phase::meeting ? "explore.walk_on" : "journey.onward";
    await(key);
    if (session_.scene() == "new-hero") {
        decide_on("menu.ok");
    }
    decide_on(key);
    if (session_.scene() == "question" || session_.scene() == "ending") {
        session_.driver().wait(1.5);
        decide_on(key);
    }
}

void BotDriver::make_room(const Items& held, int slot) {
    if (slot < std::ssize(held)) {
        decide_on("exchange.leave", slot);
    }
}

void BotDriver::arrange(const Swap& swap) {
    session_.choose("campfire.undo");
    if (swap.kind == Swap::Kind::none) {
        return;
    }
    for (const int seat : {swap.first, swap.second}) {
        session_.choose(swap.kind == Swap::Kind::seats ? "fireside.swap_seat" : "fireside.swap_token", seat);
    }
}

} // namespace breath
