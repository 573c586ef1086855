#pragma once

#include <vector>

#include "journey/bots/appraisal.hpp"

namespace breath {

/// What each amount of breath is worth to the hero at the end of this round, compared with none, if it is spent well
/// from then on. Computed backwards over the next rounds, for every roll and every number in reach.
std::vector<double> plan_breath(const BreathDuel& duel, const Appraisal& appraisal);

} // namespace breath
