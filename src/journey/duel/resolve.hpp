#pragma once

#include <optional>

#include "journey/duel/breath_duel.hpp"

namespace breath {

// What a move would do. Previews, bots and the duel itself all ask here, so they cannot disagree.

/// The round, if the die ended on a number in reach.
RoundResult forecast(const BreathDuel& duel, int number);
/// The same, without the events.
BothVitals outcome(const BreathDuel& duel, int number);

/// The vitals once the chooser has paid for the blow, and nothing else has happened.
BothVitals after_blowing(const BreathDuel& duel, int number);

/// For an index into `duel.abilities()`. Nothing if it cannot be used now, or would change nothing.
std::optional<AbilityResult> forecast_ability(const BreathDuel& duel, int index);

} // namespace breath
