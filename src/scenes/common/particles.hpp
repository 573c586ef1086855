#pragma once

#include "engine/geometry.hpp"

namespace breath {

class Atlas;
class Stage;

// Decoration that several scenes share. `effects` is the atlas of that name, and must outlive the stage.

void add_fireflies(Stage& stage, const Atlas& effects, const Rect& area);
void add_falling_leaves(Stage& stage, const Atlas& effects);
void add_fire_sparks(Stage& stage, const Atlas& effects, Point flames, double per_second);
void throw_sparkles(Stage& stage, const Atlas& effects, Vector at, int count);
/// One burst, then a steady fall.
void rain_confetti(Stage& stage, const Atlas& effects);

} // namespace breath
