#pragma once

#include "engine/graphics/atlas.hpp"
#include "journey/travel.hpp"

namespace breath {

struct Engine;

/// Draws a trip on the ground: a chevron on each cell of its way, red for a step in the dark, and a ring at its end.
/// `objects` is the atlas map_things. A trip that the player has not picked is only hinted at, by its first steps.
void draw_trip(Engine& engine, const Atlas& objects, const Map& map, const Trip& trip, Point camera, bool is_picked);

} // namespace breath
