#pragma once

#include <deque>
#include <functional>

namespace breath {

/// A sequence of timed cues that run one after another, without ever blocking. A cue may add more cues.
class Timeline {
public:
    Timeline& then(std::function<void()> cue);
    Timeline& wait(double seconds);
    /// Calls `progress` at every step with the elapsed fraction of the time; the last call has exactly 1.
    Timeline& over(double seconds, std::function<void(double)> progress);

    void advance(double seconds);
    /// For a cue: the cues after it wait for the next `advance`.
    void interrupt() { interrupted_ = true; }
    /// Drops what is left. Not for use by a cue.
    void clear();
    bool idle() const { return cues_.empty(); }

private:
    struct Cue {
        double seconds;
        std::function<void(double)> progress;
    };

    std::deque<Cue> cues_;
    double elapsed_ = 0;
    bool interrupted_ = false;
};

} // namespace breath
