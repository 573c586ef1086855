#pragma once

#include <map>

#include "journey/bots/pace.hpp"
#include "journey/commands.hpp"

namespace breath {

/// Judges sets of items by what they spare in one duel of the run's step, and remembers its answers.
class LoadoutEvaluator {
public:
    /// An item, the slot of the belt where it does most, and what it adds there.
    struct Fit {
        int slot = 0;
        double gain = 0;
    };

    double worth(const Run& seen, Items items);
    Fit fit(const Run& seen, const Item& item);
    /// At a rest: the item of the satchel that adds most, if any adds at all.
    std::optional<Keep> best_keep(const Run& seen);

private:
    int step_ = -1;
    int power_ = 0;
    Pace pace_;
    std::map<Items, double> known_;
    Items fitted_belt_;
    std::map<const Item*, Fit> fits_;
};

} // namespace breath
