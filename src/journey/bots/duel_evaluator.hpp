#pragma once

#include <functional>

#include "journey/bots/pace.hpp"
#include "journey/duel/breath_duel.hpp"

namespace breath {

/// What one more count of a trait's counter gains in each exchange.
struct CounterWorth {
    int slot = 0;
    double per_exchange = 0;
    /// Those after this duel in which it will still count.
    double later_exchanges = 0;
};

/// Scores how a duel stands for a side, in points of its own energy. Breath is left out.
class DuelEvaluator {
public:
    DuelEvaluator(const BreathDuel& duel, int side, Pace pace, std::vector<CounterWorth> counters = {});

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
    std::vector<CounterWorth> counters_;
};

/// The worth of the vitals that a round ends on.
using Judge = std::function<double(const BothVitals&)>;

/// The move that the judge likes best: a number in reach, an ability, or a reroll that promises more than both.
/// An ability must beat the die by `ability_margin`.
DuelMove best_move(const BreathDuel& duel, const Judge& judge, double ability_margin = 0);

} // namespace breath
