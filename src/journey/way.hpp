#pragma once

#include <vector>

#include "journey/run.hpp"

namespace breath {

/// The cells of a shortest path from the hero to the next goal, without the hero's own. That goal is a near item while
/// the satchel has room and the oil would last to the gate, and otherwise the gate. The run must be on its map.
std::vector<Cell> way_ahead(const Run& run);

/// The heading from a cell to one beside it.
Heading heading_between(Cell from, Cell to);

} // namespace breath
