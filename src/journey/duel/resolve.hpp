#pragma once

#include "journey/duel/breath_duel.hpp"

namespace breath {

// What the round would come to if the die ended on a number in reach. Previews, bots and the duel itself all ask here.

RoundResult forecast(const BreathDuel& duel, int number);
/// The same, without the lines.
BothVitals outcome(const BreathDuel& duel, int number);

/// The vitals once the chooser has paid for the blow, and nothing else has happened.
BothVitals after_blowing(const BreathDuel& duel, int number);

/// What an item does by itself in the hands of a fighter of that power: damage, shield, steps and so on.
/// A weaken gives its percentage.
int potency(const Item& item, int power);
/// What a chorus adds for each other item, and a gale for each point of breath.
int bonus_potency(const Item& item, int power);

} // namespace breath
