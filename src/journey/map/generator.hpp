#pragma once

#include "journey/map/map.hpp"

namespace breath {

/// What to put on a generated map.
struct MapSpec {
    /// Their places are still to be chosen.
    std::vector<MapObject> objects;
    int ford = 0;
    int spare_oil = 0;
    /// A single row of glades, with the first object beside the hero and the others on the way to the gate.
    bool lesson = false;
};

/// Everything on the map can be reached, and there is enough oil for the shortest path to the gate.
Map generate_map(const MapSpec& spec, Random& random);

} // namespace breath
