#pragma once

#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// What breath is worth to the hero before each round of the foe's beat, if it is spent well from then on.
/// Worked out backwards over a little more than one turn of the beat, for every roll and every number in reach.
class BreathPlan {
public:
    explicit BreathPlan(const BreathDuel& duel);

    /// Of holding that much when the round is over, against holding none.
    double worth(int round, int breath) const;

private:
    std::vector<std::vector<double>> worth_before_;
};

} // namespace breath
