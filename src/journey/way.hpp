#pragma once

#include <vector>

#include "journey/run.hpp"

namespace breath {

/// The cells of a short path from the hero to the goal, without the hero's own. It steps on no other item that has been
/// seen, if it can help it. Empty if there is no path.
std::vector<Cell> way_to(const Map& map, Cell goal);

/// An item that still lies in the fog.
struct Rumour {
    int base = 0;
    Heading heading = Heading::north;
};
/// The nearest first.
std::vector<Rumour> rumours(const Map& map);

/// The cells of a path from the hero to the next goal, without the hero's own. That goal is a near item while
/// the satchel has room and the oil would last to the gate, and otherwise the gate. The run must be on its map.
std::vector<Cell> way_ahead(const Run& run);

/// The heading from a cell to one beside it.
Heading heading_between(Cell from, Cell to);

} // namespace breath
