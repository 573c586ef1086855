#pragma once

#include "engine/geometry.hpp"
#include "journey/map/map.hpp"

namespace breath {

class Canvas;

Point minimap_size(const Map& map);

/// Draws the level's walkable cells, and the map objects seen so far.
void draw_minimap(Canvas& canvas, const Map& map, Point corner);

} // namespace breath
