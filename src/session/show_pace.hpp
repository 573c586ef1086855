#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace breath {

/// The host's playback controls for a show: pause, stepping one count at a time, and speed.
class ShowPace {
public:
    bool paused() const { return paused_; }
    bool stepping() const { return stepping_; }
    /// What time is multiplied by.
    double factor() const { return paused_ ? 0 : speeds.at(speed_).factor; }
    std::string_view speed_label() const { return speeds.at(speed_).label; }

    /// Pauses, or resumes continuous play.
    void toggle() {
        paused_ = !paused_;
        stepping_ = false;
    }
    /// Plays to the end of a count, and pauses there.
    void step() {
        paused_ = false;
        stepping_ = true;
    }
    void reach_end_of_count() { paused_ = stepping_; }
    void change_speed(int by) { speed_ = std::clamp(speed_ + by, 0, static_cast<int>(speeds.size()) - 1); }
    /// In stepping mode, the next circle starts paused.
    void begin_circle() { paused_ = stepping_; }

private:
    struct Speed {
        double factor;
        std::string_view label;
    };
    static constexpr std::array<Speed, 5> speeds{{{0.25, "¼×"}, {0.5, "½×"}, {1, "1×"}, {2, "2×"}, {4, "4×"}}};

    int speed_ = 2;
    bool paused_ = false;
    bool stepping_ = false;
};

} // namespace breath
