#pragma once

#include "journey/bots/duel_evaluator.hpp"

namespace breath {

// The bots have no table of items. They value a loadout by simulating every roll of a short duel with it.

struct SparringResult {
    /// What the fighter gains in one exchange, in points of its energy, if it spends its breath well.
    double worth = 0;
    PaceShares shares;
};

/// Simulates against a plain rival. Only the power and the counters of `own` are used. Results are comparable only if
/// they have the same `judged_at`.
SparringResult spar(const BreathRules& rules, const DuelSide& side, const Vitals& own, const Vitals& rival,
                    Pace judged_at);

/// The same for one side of a real duel, in its current state.
SparringResult spar(const BreathDuel& duel, int side);

/// The worth of each of the side's counters that its rules change.
std::vector<CounterWorth> counter_worths(const BreathDuel& duel, int side, Pace pace);

} // namespace breath
