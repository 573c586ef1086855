#pragma once

#include <optional>

#include "journey/run.hpp"

namespace breath {

/// Starts a duel with the creature at that index, or else with the guardian. Perks apply only against the guardian.
void begin_duel(Run& run, std::optional<int> creature);

/// Moves on to the next phase, when the current one needs no more choices.
void proceed(Run& run);

} // namespace breath
