#pragma once

#include "journey/run.hpp"

// The five-minute Journey is a run like any other, in a mode that has a single level.

namespace breath {

/// What the token of the campfire's winner is worth, so that the last swap counts too.
inline constexpr int points_per_token = 20;

bool is_quick(const Run& run);

int points_for(const Sitter& winner);
/// For the campfire of that run, once it has been counted out.
int campfire_points(const Run& run);

struct QuickScore {
    int dealt = 0;
    int tally = 0;
    int energy = 0;
    int campfire = 0;

    int total() const { return dealt + tally + energy + campfire; }
};

/// For a quick run that is over. One that was lost still scores what the hero took from the foe.
QuickScore quick_score(const Run& run);

} // namespace breath
