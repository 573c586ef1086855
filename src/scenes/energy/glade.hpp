#pragma once

#include "engine/world/stage.hpp"

namespace breath {

/// Stands the hero by her fire among the fireflies, and returns her.
Entity settle_in_glade(Stage& stage, const Atlas& effects, const Atlas& hero);

} // namespace breath
