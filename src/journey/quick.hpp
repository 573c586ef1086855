#pragma once

#include "journey/run.hpp"

// The five-minute Journey is a run like any other, in a mode that has a single level.

namespace breath {

/// Points for each unit of the campfire winner's token, so that the last swap affects the score.
inline constexpr int points_per_token = 20;

bool is_quick(const Run& run);

int points_for(const Sitter& winner);
/// Call it only after the run's campfire has been counted out.
int campfire_points(const Run& run);

struct QuickScore {
    int dealt = 0;
    int tally = 0;
    int energy = 0;
    int campfire = 0;

    int total() const { return dealt + tally + energy + campfire; }
};

/// For a quick run that is over. A lost run still scores the damage that the hero dealt.
QuickScore quick_score(const Run& run);

} // namespace breath
