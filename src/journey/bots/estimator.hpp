#pragma once

#include "journey/bots/loadout_evaluator.hpp"

namespace breath {

/// Heuristics shared by the greedy bot and the planner. Results are in points of energy.
class Estimator {
public:
    /// A change's worth, by what it affects.
    struct Worth {
        double energy = 0;
        /// The energy saved in the duel with that level's guardian.
        double saved = 0;
        double later = 0;

        double total() const { return energy + saved + later; }
    };

    LoadoutEvaluator& loadouts() { return loadouts_; }

    /// Of the duel that the run is in.
    Pace duel_pace(const Run& seen);
    /// The energy that the hero is expected to lose in beating a foe with those vitals.
    double duel_cost(const Run& seen, const Vitals& foe);
    /// What one point of power saves against the guardians of that many levels, from `first` on.
    double power_worth(const Run& seen, int first, int levels);
    /// The worth of a change on that level. Power is valued for that level only.
    Worth change_worth(const Run& seen, const RunChange& change, int level_index);
    /// The worth of a boon held on that level, with any power that it gives valued over `horizon` levels.
    double boon_worth(const Run& seen, const Trait& boon, int level_index, int horizon);

private:
    Pace pace_at(const Run& seen, int level_index, int power, const Vitals& foe);

    LoadoutEvaluator loadouts_;
};

} // namespace breath
