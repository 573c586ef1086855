#pragma once

#include <optional>
#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

// Which number the die shows, and which numbers the chooser can blow it to.

inline constexpr int track_length = max_roll + 1;

/// The number shown after the `roll` rules are applied to a new roll.
int face_after_roll(const BreathDuel& duel, int rolled);

/// The side's traits that have moved the die, or that are in play and announced.
Traits traits_shown_at_roll(const BreathDuel& duel, int side);

/// How far the die is from that number, and which way. Where the track wraps round, it is the shorter way.
int steps_to(const BreathDuel& duel, int number);
/// The steps that cost the chooser nothing this round.
int free_steps(const BreathDuel& duel);
/// The breath needed to move the die to that number, whatever the chooser has. Nothing if a rule forbids the move.
std::optional<int> breath_needed(const BreathDuel& duel, int number);
/// The same, but also nothing if the chooser has too little breath.
std::optional<int> blow_cost(const BreathDuel& duel, int number);
/// The numbers that the chooser can afford, from left to right. The current face is always one of them.
std::vector<int> numbers_in_reach(const BreathDuel& duel);

} // namespace breath
