#pragma once

#include "journey/run.hpp"

namespace breath {

// These limits keep a hero within what a duel and a save can hold, whatever the content gives.
inline constexpr int max_run_energy = 999'999;
/// Leaves room to grow before the duel's own limit.
inline constexpr int max_run_power = max_power / 2;

inline constexpr int max_perk = 2'000;

void gain_energy(Run& run, int amount);
void gain_power(Run& run, int amount);
void gain_embers(Run& run, int amount);

/// The combined effect of the hero's items and other traits on an event outside a duel.
RunChange change_on(const Run& run, RuleEvent event);
/// With these items in place of those that the hero carries.
RunChange change_on(const Run& run, RuleEvent event, const HeldItems& items);

/// Whether the hero can pay and still have the minimum energy and power.
bool can_afford(const Run& run, const Deal& deal);

void apply_change(Run& run, const RunChange& change);
void apply_deal(Run& run, const Deal& deal);

} // namespace breath
