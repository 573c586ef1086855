#pragma once

#include "rules/duel.hpp"

namespace breath {

/// The chance that `first`, who attacks first, wins. Computed, never sampled, and right to nine decimal places for
/// every duel within the limits.
double duel_odds(const Fighter& first, const Fighter& second);

} // namespace breath
