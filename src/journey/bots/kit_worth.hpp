#pragma once

#include "journey/bots/pace.hpp"
#include "journey/duel/breath_duel.hpp"

namespace breath {

/// What a fighter gains over one round of each side with those items, breath well spent, in points of its energy.
/// Kits that are to be compared must be judged at one pace.
double kit_worth(const BreathRules& rules, const Items& items, int power, const Vitals& rival, Pace pace);

} // namespace breath
