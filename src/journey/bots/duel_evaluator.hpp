#pragma once

#include <functional>

#include "journey/bots/pace.hpp"
#include "journey/duel/breath_duel.hpp"

namespace breath {

/// Puts one figure on how a duel stands for a side, in points of its own energy. Breath is left out.
class DuelEvaluator {
public:
    DuelEvaluator(const BreathDuel& duel, int side);
    DuelEvaluator(const BreathDuel& duel, int side, Pace pace);

    double operator()(const BothVitals& vitals) const;
    /// What one point of breath brings, on average.
    double step_worth() const;
    /// How many more attacks of its own the side should need against that much energy.
    double attacks_needed(int energy) const { return energy / dealt_; }

private:
    int side_;
    int own_power_;
    int rival_power_;
    double dealt_;
    /// A plain attack of the rival.
    double attack_ = 0;
    /// Damage dealt is worth the damage that a shorter duel spares.
    double exchange_ = 0;
    double attacks_left_ = 0;
    double own_power_worth_ = 0;
};

/// The worth of the vitals that a round ends on.
using Judge = std::function<double(const BothVitals&)>;

/// The move that the judge likes best: a number in reach, the pocket, or a reroll that promises more than both.
/// The pocket must beat the die by `pocket_margin`.
DuelMove best_move(const BreathDuel& duel, const Judge& judge, double pocket_margin = 0);

} // namespace breath
