#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/duel.hpp"

namespace breath {

/// The product of two figures that are not negative, or `max_attack_power` if that is less.
constexpr std::int64_t capped_product(std::int64_t a, std::int64_t b) {
    return static_cast<double>(a) * static_cast<double>(b) > max_attack_power ? max_attack_power : a * b;
}

/// What is added to an attack.
struct Boost {
    int spark = 0;
    int echo = 0;
    int times = 1;

    bool operator==(const Boost&) const = default;
};
/// The limit on each figure of a boost.
inline constexpr int max_boost = 999'999'999;

/// Attack power = (power + Spark) x Echo.
struct AttackSum {
    int power = 0;
    Boost boost;

    int spark() const { return boost.spark; }
    /// One plus the additions, times every multiplier.
    std::int64_t echo() const { return capped_product(std::int64_t{1} + boost.echo, boost.times); }
    std::int64_t attack_power() const { return capped_product(std::int64_t{power} + boost.spark, echo()); }
};

} // namespace breath
