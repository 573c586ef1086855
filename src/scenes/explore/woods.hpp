#pragma once

#include "engine/world/stage.hpp"
#include "scenes/explore/landmarks.hpp"

namespace breath {

/// Adds a map's static scenery to the stage: trees, bushes, rocks, animals, landmarks and the gate.
/// `land` is the land's atlas.
void add_woods(Stage& stage, const Atlas& land, const Map& map, const Landmarks& landmarks, int salt);

} // namespace breath
