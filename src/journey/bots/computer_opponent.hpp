#pragma once

#include "journey/duel/draft.hpp"

namespace breath {

// The computer player in Duel mode.

/// The index of the item that adds most to the picker's hand.
int computer_pick(const Draft& draft);

/// When defending, it takes the attacker's reply into account.
DuelMove computer_move(const BreathDuel& duel);

} // namespace breath
