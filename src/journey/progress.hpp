#pragma once

#include "journey/run.hpp"

namespace breath {

/// Moves on to the next phase, when the current one needs no more choices.
void proceed(Run& run);

void begin_rest(Run& run);

} // namespace breath
