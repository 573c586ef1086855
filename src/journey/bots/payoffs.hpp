#pragma once

#include "journey/bots/duel_evaluator.hpp"

namespace breath {

inline constexpr int track_length = max_roll + 1;
/// The breath that side 0 holds in a practice duel.
inline constexpr int practice_breath = 4;

/// For each number, what side 0 gains if the round ends on it without a blow.
struct Payoffs {
    std::array<double, track_length> worth{};
    std::array<int, track_length> breath{};
};

/// A copy in which side 0 chooses, nobody can lose and no limit is near, so that no payoff is capped.
BreathDuel practice_copy(BreathDuel duel);

/// Plays the round once for each number.
Payoffs payoffs(BreathDuel duel, const DuelEvaluator& evaluate);

} // namespace breath
