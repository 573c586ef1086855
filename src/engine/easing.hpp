#pragma once

#include <algorithm>

namespace breath {

/// Maps the elapsed fraction of the time, from 0 to 1, to the fraction of the distance covered.
using Easing = double (*)(double);

constexpr double ease_none(double t) {
    return t;
}

constexpr double ease_out(double t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr double ease_in_out(double t) {
    return t * t * (3 - 2 * t);
}

/// Rises from 0 to 1 and falls back, along a parabola.
constexpr double hop(double t) {
    return 4 * t * (1 - t);
}

/// Moves a value towards its goal by at most `step`.
constexpr double approach(double value, double goal, double step) {
    return std::clamp(goal, value - step, value + step);
}

} // namespace breath
