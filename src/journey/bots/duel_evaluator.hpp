#pragma once

#include <functional>

#include "journey/bots/pace.hpp"
#include "journey/duel/breath_duel.hpp"

namespace breath {

/// What one more point on a trait's counter gains in each exchange (one attack by each side).
struct CounterWorth {
    int slot = 0;
    double per_exchange = 0;
    /// How many exchanges after this duel the counter will still apply to.
    double later_exchanges = 0;
};

/// Scores the state of a duel for one side, in points of its own energy. Breath is not counted.
class DuelEvaluator {
public:
    DuelEvaluator(const BreathDuel& duel, int side, Pace pace, std::vector<CounterWorth> counters = {});

    double operator()(const BothVitals& vitals) const;
    /// The average worth of one point of breath.
    double step_worth() const;
    /// How many more attacks the side is expected to need to deal that much damage.
    double attacks_needed(int energy) const { return energy / dealt_; }

private:
    int side_;
    int own_power_;
    int rival_power_;
    double dealt_;
    /// The damage of the rival's plain attack.
    double attack_ = 0;
    /// The worth of one point of damage dealt: the damage that is avoided by ending the duel sooner.
    double exchange_ = 0;
    double attacks_left_ = 0;
    double own_power_worth_ = 0;
    std::vector<CounterWorth> counters_;
};

/// Scores the vitals at the end of a round.
using Judge = std::function<double(const BothVitals&)>;

/// The move with the best score: a number in reach, an ability, or a reroll if its expected score beats both. An
/// ability must beat the best number by `ability_margin`.
DuelMove best_move(const BreathDuel& duel, const Judge& judge, double ability_margin = 0);

} // namespace breath
