#pragma once

#include <vector>

#include "journey/map/map.hpp"

namespace breath {

/// A level's terrain, before map objects are placed.
struct Landscape {
    Grid<Terrain> terrain;
    Cell start;
    Cell gate;
    /// The rows on which things may stand. They are few enough to be in view together.
    int top_row = 0;
    int bottom_row = 0;
};

/// Glades in that many columns and rows, joined by paths, with a river between two of the columns. The start is at one
/// side and the gate at the other. Ponds and rocks never lie on a path, so every glade can be reached, even
/// without the stepping stones.
Landscape generate_landscape(int columns, int rows, Random& random);

/// Whether the cell and its eight neighbours are open, so that a map object there would not block a path.
bool has_room(const Grid<Terrain>& terrain, Cell cell);

} // namespace breath
