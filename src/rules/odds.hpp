#pragma once

#include "rules/duel.hpp"

namespace breath {

struct Odds {
    double first_wins = 0;
    /// Right to nine decimal places, as opposed to an estimate. It holds for every duel within the limits.
    bool exact = true;
};

/// The chance that `first`, who attacks first, wins. Computed, never sampled.
Odds duel_odds(const Fighter& first, const Fighter& second);

} // namespace breath
