#pragma once

#include "journey/duel/breath_duel.hpp"
#include "scenes/breath_duel/duel_look.hpp"

namespace breath {

/// A table of the foe's heavy attacks and tricks against the coming rounds, over the text of one trick. That is the
/// one under the pointer, or else `catching`, or else each in turn.
void draw_tricks(const DuelLook& look, const BreathDuel& duel, int top, const Trait* catching, Point pointer);

} // namespace breath
