#pragma once

#include <vector>

#include "journey/bots/duel_evaluator.hpp"

namespace breath {

/// What breath is worth to the hero after each of the coming rounds, if it is spent well from then on. Worked out
/// backwards, for every roll and every number in reach.
class BreathPlan {
public:
    BreathPlan(const BreathDuel& duel, const DuelEvaluator& evaluate);

    bool covers(int round) const { return round - first_round_ < std::ssize(worth_after_); }
    /// Of holding that much when the round is over, against holding none.
    double worth(int round, int breath) const { return worth_after_.at(round - first_round_).at(breath); }

private:
    int first_round_;
    std::vector<std::vector<double>> worth_after_;
};

} // namespace breath
