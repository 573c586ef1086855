#include "rules/dice.hpp"

#include <utility>

#include "rules/require.hpp"

namespace breath {

int Random::between(int low, int high) {
    require(low <= high, "empty range");
    const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    // 2^64 is rarely a multiple of `choices`. Throwing away the few draws left over keeps every choice equally likely.
    const std::uint64_t left_over = (0 - choices) % choices;
    std::uint64_t draw = next();
    while (draw < left_over) {
        draw = next();
    }
    return static_cast<int>(low + static_cast<std::int64_t>(draw % choices));
}

// The constants are SplitMix64's own (Steele, Lea and Flood).
std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

Dice::Dice(std::uint64_t seed, std::vector<int> first_rolls) : random_(seed), first_rolls_(std::move(first_rolls)) {
    for (const int given : first_rolls_) {
        require(given >= 0 && given <= max_roll, "roll out of range");
    }
}

int Dice::roll() {
    if (first_rolls_used_ < first_rolls_.size()) {
        return first_rolls_[first_rolls_used_++];
    }
    return random_.between(0, max_roll);
}

} // namespace breath
