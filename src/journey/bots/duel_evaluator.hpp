#pragma once

#include <functional>

#include "journey/bots/appraisal.hpp"

namespace breath {

/// Scores the end of a round for one side, in points of its own energy. Breath is not counted.
class DuelEvaluator {
public:
    /// For the duel's current round. `appraisal` is that side's, and `rival_hit` what the rival's attack usually takes.
    DuelEvaluator(const BreathDuel& duel, int side, const Appraisal& appraisal, double rival_hit);
    /// For a hero against a Journey's foe.
    DuelEvaluator(const BreathDuel& duel, const Appraisal& appraisal);

    double operator()(const BothVitals& vitals) const;
    /// The average worth of one point of breath.
    double step_worth() const;

private:
    /// The energy that the side can expect to lose before it has won.
    double cost_of_winning(const BothVitals& vitals) const;

    int side_;
    Appraisal appraisal_;
    double rival_hit_;
    int rival_power_;
    int full_energy_;
    bool attacks_next_;
    /// The weights of the rival's next attacks.
    std::array<double, 6> weights_{};
    /// What one more on each counter is worth, in the rival's attacks.
    std::vector<std::pair<int, double>> counters_;
};

/// What a Journey's foe usually takes with an attack that is not heavy, as a share of its power.
inline constexpr double usual_hit_share = 0.16;

/// Scores the vitals at the end of a round.
using Judge = std::function<double(const BothVitals&)>;

/// The move with the best score: a number in reach, an ability, or a reroll if its expected score beats both. An
/// ability or a reroll must beat the best number by `margin`.
DuelMove best_move(const BreathDuel& duel, const Judge& judge, double margin = 0);

/// Whether the number with the best score also leaves as much breath as any other.
bool is_forced(const BreathDuel& duel, const Judge& judge);

} // namespace breath
