#pragma once

#include "journey/duel/breath_duel.hpp"

namespace breath {

// The bots have no table of items. They value a loadout by playing every number with it.

/// What a step of tailwind and a reroll are worth, in points of breath.
inline constexpr double tailwind_steps = 0.7;
inline constexpr double reroll_steps = 3;

/// What a fighter does in an ordinary exchange, if it spends its breath well.
struct Appraisal {
    /// The damage of an attack: with nothing stored, and with what its misses and parries usually store.
    double bare_hit = 1;
    double hit = 1;
    /// The damage that it takes, as a share of what a fighter with no items would.
    double harm = 1;
    /// The figures of a usual attack, to which a stored boost is added.
    double usual_power = 1;
    double usual_echo = 1;

    /// How many times harder the boost makes an attack.
    double gain_from(const Boost& boost) const;
};

/// How far ahead an appraisal looks.
struct Horizon {
    /// Damage beyond this in one attack is wasted.
    double most_damage = max_points;
    /// How many more duels a counter that is kept should be imagined to have grown through.
    double duels_of_growth = 0;
};

/// Appraises side 0 of a practice duel.
Appraisal appraise(BreathDuel practice, const Horizon& horizon);
/// Appraises one side of a real duel.
Appraisal appraise(const BreathDuel& duel, int side);

} // namespace breath
