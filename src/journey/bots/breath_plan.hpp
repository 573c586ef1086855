#pragma once

#include <vector>

#include "journey/bots/duel_evaluator.hpp"

namespace breath {

/// What breath is worth to the hero after each coming round, if it is spent well from then on. Computed backwards from
/// the last round, over every roll and every number in reach.
class BreathPlan {
public:
    BreathPlan(const BreathDuel& duel, const DuelEvaluator& evaluate);

    bool covers(int round) const { return round - first_round_ < std::ssize(worth_after_); }
    /// The worth of having that much breath at the end of the round, compared with having none.
    double worth(int round, int breath) const { return worth_after_.at(round - first_round_).at(breath); }

private:
    int first_round_;
    std::vector<std::vector<double>> worth_after_;
};

} // namespace breath
