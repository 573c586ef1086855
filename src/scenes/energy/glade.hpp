#pragma once

#include "engine/world/stage.hpp"

namespace breath {

/// Adds the hero, the fire's sparks and the fireflies to the stage. Returns the hero.
Entity populate_glade(Stage& stage, const Atlas& effects, const Atlas& hero);

} // namespace breath
