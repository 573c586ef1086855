#pragma once

#include "journey/commands.hpp"

namespace breath {

/// Takes one allowed step on the map, and applies all its consequences.
Events take_step(Run& run, Heading heading);

} // namespace breath
