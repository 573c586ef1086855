#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace breath {

/// The D100 shows 0 to 100: 101 values.
constexpr int max_roll = 100;

/// SplitMix64 with our own range code. The standard distributions differ between compilers, and a seed must give the
/// same game everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// A uniform integer from `low` to `high`, both included.
    int between(int low, int high);
    std::uint64_t next();
    /// An RNG seeded with this continues the same sequence.
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

/// The D100. It shows `first_rolls` in order, then rolls from the seed.
class Dice {
public:
    explicit Dice(std::uint64_t seed, std::vector<int> first_rolls = {});

    int roll();
    /// Dice seeded with this give the rolls that follow `first_rolls`.
    std::uint64_t state() const { return random_.state(); }

private:
    Random random_;
    std::vector<int> first_rolls_;
    std::size_t first_rolls_used_ = 0;
};

} // namespace breath
