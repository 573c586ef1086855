#pragma once

#include "journey/bots/duel_evaluator.hpp"

namespace breath {

// The bots know no item. They learn what a loadout does by playing every roll of a short duel with it.

struct SparringResult {
    /// What the fighter gains over one attack of each side, in points of its energy, if it spends its breath well.
    double worth = 0;
    PaceShares shares;
};

/// Against a plain rival. Of `own`, the power and the counters are used. Results can be compared only if they were
/// judged at one pace.
SparringResult spar(const BreathRules& rules, const DuelSide& side, const Vitals& own, const Vitals& rival,
                    Pace judged_at);

/// The same for a side of a real duel, as it stands.
SparringResult spar(const BreathDuel& duel, int side);

/// For each of the side's counters that its rules change.
std::vector<CounterWorth> counter_worths(const BreathDuel& duel, int side, Pace pace);

} // namespace breath
