#include "app/guided_run.hpp"

#include "app/player.hpp"
#include "engine/input/input.hpp"
#include "journey/guide.hpp"

namespace breath {
namespace {

constexpr double late_speed = 2;
constexpr int repeats_to_pause = 5;

} // namespace

std::optional<GuidedRun> GuidedRun::of(const Player& player) {
    const JourneyStore& journey = player.session().journey;
    Guide* guide = as_guide(journey.controller());
    if (guide == nullptr || journey.run().over()) {
        return std::nullopt;
    }
    return GuidedRun{*guide, journey.run()};
}

double GuidedRun::advance(double seconds, std::optional<double> turn_seconds_left) const {
    guide_.finish_within(turn_seconds_left.value_or(Guide::run_seconds));
    guide_.advance(run_, seconds);
    return guide_.is_late(run_) && run_.phase != Phase::explore ? late_speed : 0;
}

bool GuidedRun::counts_as_busy(bool show_plays, const Input& input) const {
    // What the guide plays does not show that anybody is there. A held stick does, while the run's time lasts.
    return (show_plays && !guide_.played_last()) || (input.anything_held() && !guide_.is_overdue());
}

bool GuidedRun::guide_plays_the_duel() const {
    return guide_.played_last() && run_.phase == Phase::duel && run_.duel.value().round > 1 && !run_.duel->over();
}

bool GuidedRun::has_earned_score() const {
    return run_.phase != Phase::explore && run_.phase != Phase::meeting;
}

SceneMaker GuidedRun::played_out(Player& player) const {
    return [&player, &guide = guide_] {
        JourneyStore& journey = player.session().journey;
        while (!journey.run().over()) {
            journey.issue(guide.decide(journey.run()));
        }
        return player.context().router.make_scene(Screen::journey);
    };
}

std::optional<InputEvent> with_held_pause(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if (press == nullptr || (press->action != Action::back && press->action != Action::pause)) {
        return event;
    }
    if (press->repeats != repeats_to_pause) {
        return std::nullopt;
    }
    return Press{press->action, press->device};
}

} // namespace breath
