#pragma once

#include "journey/bots/loadout_evaluator.hpp"

namespace breath {

/// Rules of thumb that the greedy bot and the planner share, in points of energy.
class Estimator {
public:
    /// A change's worth, by what it affects.
    struct Worth {
        double energy = 0;
        /// Saved in the duel with that level's guardian.
        double saved = 0;
        double later = 0;

        double total() const { return energy + saved + later; }
    };

    LoadoutEvaluator& loadouts() { return loadouts_; }

    /// What beating a foe of those vitals should cost the hero.
    double duel_cost(const Run& seen, const Vitals& foe);
    /// What one point of power saves against the guardians of that many levels, from `first` on.
    double power_worth(const Run& seen, int first, int levels);
    /// For a change on that level. Power counts for that level alone.
    Worth change_worth(const Run& seen, const RunChange& change, int level_index);
    /// For a boon held on that level, to one who counts power for `horizon` levels.
    double boon_worth(const Run& seen, const Trait& boon, int level_index, int horizon);

private:
    Pace pace_at(const Run& seen, int level_index, int power, const Vitals& foe);
    double cost_at(const Run& seen, int level_index, int power, const Vitals& foe);

    LoadoutEvaluator loadouts_;
};

} // namespace breath
