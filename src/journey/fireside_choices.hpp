#pragma once

#include "journey/run.hpp"

namespace breath {

/// What one swap at a run's campfire leads to. Children are given by their seats before the swap.
struct FiresideChoice {
    Swap swap;
    int winner = 0;
    int first_out = 0;
    /// The winner's, after the swap.
    int token = 0;
};

FiresideChoice choice_of(const Run& run, const Swap& swap);

/// Whether two swaps give the same boon and dare. After the last level only the winner matters.
bool has_same_outcome(const Run& run, const FiresideChoice& first, const FiresideChoice& second);

/// One swap for each different outcome. A five-minute Journey scores the winner's token, so there it is the swap that
/// leaves the highest.
std::vector<FiresideChoice> fireside_choices(const Run& run);

/// The hero's typical hit in the next land.
struct TypicalHits {
    std::int64_t with_boon = 0;
    /// What gets through to a boss that holds the dare.
    std::int64_t past_dare = 0;
};
TypicalHits typical_hits_after(const Run& run, const Swap& swap);

} // namespace breath
