#pragma once

#include "engine/geometry.hpp"
#include "journey/map/map.hpp"

namespace breath {

class Canvas;

Point minimap_size(const Map& map);

/// The whole level in small: all its ways, and what has been seen on them.
void draw_minimap(Canvas& canvas, const Map& map, Point corner);

} // namespace breath
