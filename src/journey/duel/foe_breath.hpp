#pragma once

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// Lets a foe that has breath blow the die to the number that would suit it best if the hero left it there.
void let_foe_blow(BreathDuel& duel);

} // namespace breath
