#pragma once

#include "journey/commands.hpp"

namespace breath {

/// Takes one allowed step on the map, and applies all its consequences.
Events take_step(Run& run, Heading heading);

/// Takes a flask, or an item if the satchel has room. Returns whether it did.
bool pick_up(Run& run, MapObject& object);

/// Opens or shuts the stepping stones, by what the hero now carries.
void try_ford(Run& run);

} // namespace breath
