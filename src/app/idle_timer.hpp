#pragma once

namespace breath {

/// Counts the time since the last input.
class IdleTimer {
public:
    explicit IdleTimer(int limit_seconds) : limit_seconds_(limit_seconds) {}

    void reset() { seconds_ = 0; }
    /// While the game is `busy`, the player has no reason to press anything, so the count stays at zero.
    void advance(double seconds, bool busy) { seconds_ = busy ? 0 : seconds_ + seconds; }
    bool expired() const { return seconds_ >= limit_seconds_; }

private:
    int limit_seconds_;
    double seconds_ = 0;
};

} // namespace breath
