#include "scenes/attract/autoplayer.hpp"

#include "engine/scene.hpp"
#include "session/journey_store.hpp"

namespace breath {
namespace {

constexpr double thinking_seconds = 0.7;
constexpr double press_seconds = 0.22;

Action direction_of(Heading heading) {
    const Cell way = stride(heading);
    if (way.x != 0) {
        return way.x < 0 ? Action::left : Action::right;
    }
    return way.y < 0 ? Action::up : Action::down;
}

} // namespace

bool Autoplayer::play(Scene& scene, double seconds) {
    const Run& run = journey_.run();
    if (run.phase == Phase::explore) {
        plan_step(scene);
        return true;
    }
    if (run.phase != Phase::duel || steps_ >= 0) {
        return false;
    }
    if (run.duel.value().winner()) {
        return scene.plays_by_itself();
    }
    seconds_to_press_ -= seconds;
    if (presses_.empty() && !scene.plays_by_itself()) {
        plan_round();
    } else if (!presses_.empty() && seconds_to_press_ <= 0) {
        scene.handle(Press{presses_.front()});
        presses_.pop_front();
        seconds_to_press_ = presses_.size() == 1 ? thinking_seconds : press_seconds;
    }
    return true;
}

void Autoplayer::plan_step(Scene& scene) {
    if (steps_ == journey_.run().map.steps) {
        return;
    }
    const Command command = bot_->decide(as_seen(journey_.run()));
    if (const auto* walk = std::get_if<Walk>(&command)) {
        steps_ = journey_.run().map.steps;
        scene.handle(Press{direction_of(walk->heading)});
    } else {
        // A swap of items has a dialog, which the show does without.
        journey_.issue(command);
        scene.on_top();
    }
}

void Autoplayer::plan_round() {
    const BreathDuel& duel = journey_.run().duel.value();
    const DuelMove move = std::get<DuelMove>(bot_->decide(as_seen(journey_.run())));
    seconds_to_press_ = thinking_seconds;
    if (move.kind != DuelMove::Kind::blow) {
        presses_ = {move.kind == DuelMove::Kind::reroll ? Action::up : Action::down};
        return;
    }
    const int way = move.number < duel.face ? -1 : 1;
    for (int number = duel.face; number != move.number;) {
        number += way;
        if (allows(duel, {DuelMove::Kind::blow, number})) {
            presses_.push_back(way < 0 ? Action::left : Action::right);
        }
    }
    presses_.push_back(Action::confirm);
}

void play_unseen(JourneyStore& journey, const std::function<bool(const Run&)>& reached) {
    const std::unique_ptr<Bot> bot = planner_bot();
    while (!journey.run().over() && !reached(journey.run())) {
        journey.issue(bot->decide(as_seen(journey.run())));
    }
}

} // namespace breath
