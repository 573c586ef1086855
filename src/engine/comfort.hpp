#pragma once

namespace breath {

/// The player's accessibility settings for speed, motion, flashes and rumble.
struct Comfort {
    /// Multiplies the time of every scene.
    double speed = 1;
    bool reduced_motion = false;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;

    bool shakes() const { return shake && !reduced_motion; }
};

inline constexpr Comfort default_comfort;

} // namespace breath
