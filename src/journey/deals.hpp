#pragma once

#include "journey/run.hpp"

namespace breath {

// However generous the content is, a hero stays within what a duel and a save can hold.
inline constexpr int most_run_energy = 999'999;
/// Leaves room to grow before the duel's own limit.
inline constexpr int most_run_power = max_power / 2;

inline constexpr int most_perk = 2'000;

void gain_energy(Run& run, int amount);
void gain_power(Run& run, int amount);

/// What the rules of all that the hero holds do on that event, which is one outside a duel.
RunChange change_on(const Run& run, RuleEvent event);

/// Whether the hero can pay, with energy and power to spare.
bool can_afford(const Run& run, const Deal& deal);

void apply_change(Run& run, const RunChange& change);
void apply_deal(Run& run, const Deal& deal);

} // namespace breath
