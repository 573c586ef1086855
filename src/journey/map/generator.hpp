#pragma once

#include "journey/map/map.hpp"

namespace breath {

/// What to put on a generated map.
struct MapSpec {
    Items items;
    std::vector<const Encounter*> encounters;
    std::vector<const Foe*> creatures;
    int flasks = 0;
    int spare_oil = 0;
    /// A single row of glades, with the map objects in order along it.
    bool lesson = false;
};

/// Everything on the map can be reached, and there is enough oil for the shortest path to the gate.
Map generate_map(const MapSpec& spec, Random& random);

} // namespace breath
