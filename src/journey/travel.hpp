#pragma once

#include <optional>
#include <vector>

#include "journey/way.hpp"

namespace breath {

/// Somewhere that one press walks to.
struct Destination {
    Cell at;
    /// Its index among the map's objects. Empty for the gate.
    std::optional<int> object;
    /// All that is known of an item that still lies in the fog.
    std::optional<Rumour> rumour;
};

/// The gate, and each thing that has been seen or is rumoured, from west to east.
std::vector<Destination> destinations(const Map& map);

/// A walk, and what it would leave.
struct Trip {
    /// The cells to walk onto. The last may be one that the hero only walks into, such as a chest's.
    std::vector<Cell> way;
    int steps = 0;
    int oil_left = 0;
    /// The steps taken without oil, which are the last ones unless a flask is found, and the energy that they cost.
    int dark_steps = 0;
    int darkness = 0;
    /// The extra breath against the guardian, for a hero who went straight on to the gate.
    int breath = 0;
};

/// Walks a copy of the run, which must be on its map. A trip to a thing in the fog ends where that comes into view.
Trip plan_trip(Run run, Cell goal);

} // namespace breath
