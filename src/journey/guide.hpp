#pragma once

#include <cstddef>
#include <optional>

#include "journey/run_controllers.hpp"

namespace breath {

/// The controller of the five-minute Journey. It passes on a person's commands, and gives its own whenever that person
/// is lost or takes too long, so that the run ends in time. Time is passed in.
class Guide : public RunController {
public:
    /// Five minutes, less the time for choosing a hero.
    static constexpr double run_seconds = 285;

    std::optional<Command> next(const Run& run) override;
    void on_played() override { seconds_waited_.reset(); }
    bool is_person() const override { return true; }
    void offer(const Command& command) override { offered_ = command; }

    void advance(const Run& run, double seconds);
    /// Shortens every part of the run, if it would otherwise take longer than that from now.
    void finish_within(double seconds);
    /// The person wants to walk. That is granted only while the map has time left.
    void hand_back();
    /// The guide's own command, whether or not one is due.
    Command decide(const Run& run) const;

    /// Whether the guide is walking the hero.
    bool is_leading() const { return leading_; }
    /// Whether the current part of the run has used up its share of the time.
    bool is_late(const Run& run) const;
    /// Whether all of the run's time is gone, as when it was left paused.
    bool is_overdue() const { return seconds_ > run_seconds; }
    /// Whether the latest command was the guide's own.
    bool played_last() const { return played_last_; }

private:
    void watch_the_walk(const Run& run);
    double patience(const Run& run) const;

    std::optional<Command> offered_;
    double allowed_seconds_ = run_seconds;
    double seconds_ = 0;
    double seconds_on_map_ = 0;
    /// Empty until a scene asks for the next command, so that animations do not count as waiting.
    std::optional<double> seconds_waited_;
    bool played_last_ = false;

    // Progress on the map is to lift fog, to pick something up, or to come nearer to the goal than before.
    int steps_ = 0;
    std::ptrdiff_t finds_ = 0;
    std::size_t shortest_way_ = 0;
    bool bound_for_gate_ = false;
    double seconds_lost_ = 0;
    int steps_lost_in_dark_ = 0;
    bool leading_ = false;
    bool leads_to_the_end_ = false;
};

/// Null unless the controller is a guide.
Guide* as_guide(RunController& controller);

} // namespace breath
