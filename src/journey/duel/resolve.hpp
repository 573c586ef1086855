#pragma once

#include <optional>

#include "journey/duel/breath_duel.hpp"

namespace breath {

// Computes what a move would do. Previews, bots and the duel itself all use this, so they cannot disagree.

/// The result of the round if the die ends on that number, which must be in reach.
RoundResult forecast(const BreathDuel& duel, int number);
/// The same, without the events.
Outcome outcome(const BreathDuel& duel, int number);

/// The number in reach that wins the duel for the chooser at the least cost, if any does.
std::optional<int> finishing_number(const BreathDuel& duel);

/// The vitals after the chooser has paid for the blow, before anything else happens.
BothVitals after_blowing(const BreathDuel& duel, int number);

/// For an index into `duel.abilities()`. Nothing if it cannot be used now, or would change nothing.
std::optional<AbilityResult> forecast_ability(const BreathDuel& duel, int index);

} // namespace breath
