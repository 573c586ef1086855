#include "journey/guide.hpp"

#include <algorithm>
#include <utility>

#include "journey/bots/bot.hpp"
#include "journey/way.hpp"

namespace breath {
namespace {

constexpr double max_seconds_lost = 10;
/// Each step in the dark costs energy that the duel will need.
constexpr int max_steps_lost_in_dark = 12;
/// Of the run's time. Duels with creatures do not count towards it.
constexpr double map_share = 0.3;

// How many seconds a choice waits for the person.
constexpr double choice_patience = 20;
constexpr double result_patience = 6;
constexpr double patience_after_guide = 4;
constexpr double late_patience = 1.5;

/// The share of the run's time by which its current part should be over.
double deadline_share(const Run& run) {
    switch (run.phase) {
    case Phase::explore:
    case Phase::meeting:
        return 0.5;
    case Phase::duel:
        return run.facing ? 0.42 : 0.7;
    case Phase::tally:
        return 0.8;
    default:
        return 0.88;
    }
}

std::ptrdiff_t count_finds(const Map& map) {
    return std::count(map.fog.values.begin(), map.fog.values.end(), Fog::lifted) +
           std::count_if(map.objects.begin(), map.objects.end(), [](const MapObject& it) { return it.spent; });
}

} // namespace

std::optional<Command> Guide::next(const Run& run) {
    if (offered_) {
        played_last_ = false;
        return std::exchange(offered_, std::nullopt);
    }
    seconds_waited_ = seconds_waited_.value_or(0);
    if (run.phase == Phase::explore ? !leading_ : *seconds_waited_ < patience(run)) {
        return std::nullopt;
    }
    played_last_ = true;
    return decide(run);
}

void Guide::advance(const Run& run, double seconds) {
    seconds_ += seconds;
    if (seconds_waited_) {
        *seconds_waited_ += seconds;
    }
    if (run.phase == Phase::explore || run.phase == Phase::meeting) {
        seconds_on_map_ += seconds;
    }
    if (run.phase == Phase::explore) {
        seconds_lost_ += seconds;
        watch_the_walk(run);
        leads_to_the_end_ = is_late(run) || steps_lost_in_dark_ >= max_steps_lost_in_dark;
        leading_ = leading_ || leads_to_the_end_ || seconds_lost_ >= max_seconds_lost;
    }
}

void Guide::finish_within(double seconds) {
    allowed_seconds_ = std::min(allowed_seconds_, seconds_ + seconds);
}

void Guide::hand_back() {
    if (leading_ && !leads_to_the_end_) {
        leading_ = false;
        seconds_lost_ = 0;
    }
}

Command Guide::decide(const Run& run) const {
    if (run.phase == Phase::explore) {
        return Walk{heading_between(run.map.hero, way_ahead(run).front())};
    }
    if (allows(run, Proceed{})) {
        return Proceed{};
    }
    if (const DuelMove flee{DuelMove::Kind::flee}; is_late(run) && allows(run, flee)) {
        return flee;
    }
    // Blowing well ends a late duel sooner. Otherwise the guide gains nothing, so that playing always pays.
    if (run.phase == Phase::duel && !is_late(run)) {
        return DuelMove{DuelMove::Kind::blow, run.duel.value().face};
    }
    return run.phase == Phase::fireside ? StartCount{} : greedy_bot()->decide(as_seen(run));
}

bool Guide::is_late(const Run& run) const {
    const bool on_map = run.phase == Phase::explore || run.phase == Phase::meeting;
    return !run.over() && (seconds_ >= deadline_share(run) * allowed_seconds_ ||
                           (on_map && seconds_on_map_ >= map_share * allowed_seconds_));
}

void Guide::watch_the_walk(const Run& run) {
    const Map& map = run.map;
    if (std::exchange(steps_, map.steps) == map.steps) {
        return;
    }
    const std::vector<Cell> way = way_ahead(run);
    const std::ptrdiff_t finds = count_finds(map);
    const bool to_gate = way.back() == map.gate;
    if (finds != finds_ || to_gate != bound_for_gate_ || way.size() < shortest_way_) {
        finds_ = finds;
        bound_for_gate_ = to_gate;
        shortest_way_ = way.size();
        seconds_lost_ = 0;
    } else if (map.oil == 0) {
        ++steps_lost_in_dark_;
    }
}

double Guide::patience(const Run& run) const {
    if (is_late(run)) {
        return late_patience;
    }
    if (played_last_ && (run.phase != Phase::duel || run.duel.value().round > 1)) {
        return patience_after_guide;
    }
    return run.phase != Phase::meeting && allows(run, Proceed{}) ? result_patience : choice_patience;
}

Guide* as_guide(RunController& controller) {
    return dynamic_cast<Guide*>(&controller);
}

} // namespace breath
