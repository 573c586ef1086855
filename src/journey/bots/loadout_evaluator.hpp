#pragma once

#include <map>

#include "journey/bots/sparring.hpp"
#include "journey/commands.hpp"

namespace breath {

/// Values a loadout by the energy that it saves in one duel on the current level. Results are cached.
class LoadoutEvaluator {
public:
    /// The belt slot where an item adds most, and how much it adds.
    struct Fit {
        int slot = 0;
        double gain = 0;
    };

    double worth(const Run& seen, Items items) { return result_of(seen, std::move(items)).worth; }
    PaceShares shares(const Run& seen, Items items) { return result_of(seen, std::move(items)).shares; }
    Fit fit(const Run& seen, const Item& item);
    /// At a rest: the satchel item that adds most to the belt, if any adds anything.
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
