#pragma once

#include <map>

#include "journey/bots/sparring.hpp"
#include "journey/commands.hpp"

namespace breath {

/// Judges sets of items by the energy that they save in one duel of the run's level. It spars once with each set.
class LoadoutEvaluator {
public:
    /// The slot of the belt where an item does most, and what it adds there.
    struct Fit {
        int slot = 0;
        double gain = 0;
    };

    double worth(const Run& seen, Items items) { return result_of(seen, std::move(items)).worth; }
    PaceShares shares(const Run& seen, Items items) { return result_of(seen, std::move(items)).shares; }
    Fit fit(const Run& seen, const Item& item);
    /// At a rest: the item of the satchel that adds most, if any adds at all.
    std::optional<Keep> best_keep(const Run& seen);

private:
    void begin_level(const Run& seen);
    const SparringResult& result_of(const Run& seen, Items items);
    SparringResult spar_with(const Run& seen, const Items& items) const;

    int level_index_ = -1;
    int power_ = 0;
    Vitals foe_;
    Pace pace_;
    std::map<Items, SparringResult> results_;
    Items fitted_belt_;
    std::map<const Item*, Fit> fits_;
};

} // namespace breath
