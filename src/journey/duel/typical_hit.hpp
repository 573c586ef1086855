#pragma once

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// A roll is taken to end on the best number within this many steps.
inline constexpr int typical_reach = 3;

/// The energy that an attack by side 0 of a practice duel takes from the rival, with the burn that follows it. It is
/// the mean over all rolls of the next attack and two later ones, which have the burn that the first leaves and what
/// the rival's roll lets the fighter store.
std::int64_t typical_hit(BreathDuel practice);

} // namespace breath
