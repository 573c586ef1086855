#pragma once

#include <optional>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// The duel as the rival would get it, if the chooser passed the die on that number, which must be in reach. Nothing
/// if the chooser has the last word.
std::optional<BreathDuel> after_passing(const BreathDuel& duel, int number);

} // namespace breath
