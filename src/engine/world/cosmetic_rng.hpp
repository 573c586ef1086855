#pragma once

#include <cstdint>

namespace breath {

/// The RNG for visual effects. It is separate from the dice, and has a fixed seed so that effects are repeatable.
class CosmeticRng {
public:
    double between(double low, double high) {
        state_ = state_ * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
        return low + (high - low) * static_cast<double>(state_ >> 40U) / (1U << 24U);
    }

private:
    std::uint64_t state_ = 1;
};

} // namespace breath
