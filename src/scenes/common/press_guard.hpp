#pragma once

#include "engine/input/event.hpp"

namespace breath {

/// Keeps a run of presses that began on one thing from spilling on to the next. Once raised, it stops confirms and
/// clicks until they pause, or until the player moves the focus.
class PressGuard {
public:
    static constexpr double usual_pause = 0.4;

    explicit PressGuard(double pause_seconds = usual_pause) : pause_seconds_(pause_seconds) {}

    void raise() { seconds_left_ = pause_seconds_; }
    bool is_raised() const { return seconds_left_ > 0; }
    void advance(double seconds) { seconds_left_ -= seconds; }
    /// Whether the event must be dropped.
    bool stops(const InputEvent& event);

private:
    double pause_seconds_;
    double seconds_left_ = 0;
};

} // namespace breath
