#pragma once

#include <optional>
#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

// Where the die lies, and where the chooser can blow it.

/// Where the rules of `roll` take a die that has just landed.
int face_after_roll(const BreathDuel& duel, int rolled);

/// The side's traits that have moved the die, or that are in play and announced.
Traits traits_shown_at_roll(const BreathDuel& duel, int side);

/// The steps that cost the chooser nothing this round.
int free_steps(const BreathDuel& duel);
/// The breath that it would take to bring the die there, whatever the chooser has. Nothing if the way is barred.
std::optional<int> breath_needed(const BreathDuel& duel, int number);
/// The same, but nothing if the chooser has too little.
std::optional<int> blow_cost(const BreathDuel& duel, int number);
/// The numbers that have a cost, in rising order. The face is always one.
std::vector<int> numbers_in_reach(const BreathDuel& duel);

} // namespace breath
