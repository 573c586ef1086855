#pragma once

#include <optional>

namespace breath {

/// Counts down a visitor's turn at the kiosk.
class TurnTimer {
public:
    /// With 0 minutes there is no limit.
    void start(int minutes) {
        minutes_ = minutes;
        seconds_left_ = minutes > 0 ? std::optional{minutes * 60.0} : std::nullopt;
    }
    void stop() { start(0); }
    /// Returns true once, as the warning begins.
    bool advance(double seconds) {
        const bool warned = warns();
        if (seconds_left_) {
            *seconds_left_ -= seconds;
        }
        return warns() && !warned;
    }

    int minutes() const { return minutes_; }
    /// Empty without a limit, and negative past the end.
    std::optional<double> seconds_left() const { return seconds_left_; }
    bool warns() const { return has_less_than(warning_seconds) && !is_over(); }
    bool has_just_warned() const { return warns() && !has_less_than(warning_seconds - explanation_seconds); }
    bool is_over() const { return has_less_than(0); }
    /// A visitor who is signing a score gets a little longer.
    bool is_over_for_signing() const { return has_less_than(-signing_seconds); }

private:
    static constexpr double warning_seconds = 30;
    static constexpr double explanation_seconds = 4;
    static constexpr double signing_seconds = 25;

    bool has_less_than(double seconds) const { return seconds_left_ && *seconds_left_ < seconds; }

    int minutes_ = 0;
    std::optional<double> seconds_left_;
};

} // namespace breath
