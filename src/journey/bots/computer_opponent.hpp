#pragma once

#include "journey/duel/draft.hpp"

namespace breath {

// The computer's side of Duel mode.

/// The index of the item that adds most to the picker's hand.
int computer_pick(const Draft& draft);

/// As defender, it allows for the attacker's answer.
DuelMove computer_move(const BreathDuel& duel);

} // namespace breath
