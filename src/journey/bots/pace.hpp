#pragma once

#include "journey/content.hpp"

namespace breath {

/// The energy that each side is expected to lose in one exchange (one attack by each side).
struct Pace {
    double dealt = 0;
    double taken = 0;
};

/// A pace as shares of the fighters' powers, so that one measurement serves against any foe. The defaults are those of
/// a fighter with no items.
struct PaceShares {
    /// Shares of its own power: the damage that it deals, and the damage that its heals and shields offset.
    double dealt = 0.42;
    double relief = 0;
    /// A share of the rival's power.
    double taken = 0.22;
    int item_count = 0;

    /// `unknown_items` are yet to be found, and are assumed to be average.
    Pace pace(int power, int rival_power, int unknown_items = 0) const;
};

/// How many times harder a foe hits after that many rounds of rage.
double rage_factor(const BreathRules& rules, double rounds_of_rage);

} // namespace breath
