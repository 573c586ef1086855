#pragma once

#include "journey/run.hpp"

namespace breath {

// However generous the content is, a hero stays within what a duel and a save can hold.
inline constexpr int most_run_energy = 999'999;
/// Leaves room to grow before the duel's own limit.
inline constexpr int most_run_power = max_power / 2;

void gain_energy(Run& run, int amount);
void gain_power(Run& run, int amount);

/// A change's amount as the player gets it at that step: energy and power in points, the rest as written.
int worth_at(const Change& change, const LevelDef& step);

/// Whether the hero can pay, with energy and power to spare.
bool can_afford(const Run& run, const Deal& deal);

void strike_deal(Run& run, const Deal& deal);

} // namespace breath
