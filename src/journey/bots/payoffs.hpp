#pragma once

#include "journey/bots/duel_evaluator.hpp"

namespace breath {

inline constexpr int track_length = max_roll + 1;

/// What ending a round on each number brings the hero, leaving out what depends on the way there.
struct Payoffs {
    std::array<double, track_length> worth{};
    std::array<int, track_length> breath{};
};

/// Takes the bout out of danger and out of reach of its limits, so that every payoff shows in full.
BreathDuel sparring(BreathDuel duel);

Payoffs payoffs(BreathDuel duel, const DuelEvaluator& evaluate);

} // namespace breath
