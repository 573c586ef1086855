#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace breath {

inline constexpr int steps_per_second = 60;
inline constexpr double step_seconds = 1.0 / steps_per_second;

/// Turns real time into whole steps, so that the game runs at one speed on every display.
class FixedStep {
public:
    /// How many steps are due now that `elapsed` has passed.
    int advance(std::chrono::nanoseconds elapsed) {
        accumulated_ += std::clamp(elapsed, std::chrono::nanoseconds::zero(), max_elapsed);
        const auto steps = std::chrono::floor<Steps>(accumulated_);
        accumulated_ -= steps;
        return static_cast<int>(steps.count());
    }

    std::chrono::milliseconds until_next_step() const {
        return std::chrono::ceil<std::chrono::milliseconds>(Steps{1} - accumulated_);
    }

private:
    using Steps = std::chrono::duration<std::int64_t, std::ratio<1, steps_per_second>>;

    /// After a stall the game goes on from where it was, and does not race to catch up.
    static constexpr std::chrono::nanoseconds max_elapsed = std::chrono::milliseconds{250};

    std::common_type_t<Steps, std::chrono::nanoseconds> accumulated_{};
};

} // namespace breath
