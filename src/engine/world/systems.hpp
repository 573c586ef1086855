#pragma once

#include "engine/comfort.hpp"
#include "engine/world/cosmetic_rng.hpp"
#include "engine/world/world.hpp"

namespace breath {

class Canvas;

/// Runs every system once: animation, motion, travel, emitters and lifetimes.
void advance_world(World& world, CosmeticRng& cosmetic_rng, double seconds, const Comfort& comfort = default_comfort);

void spawn_particle(World& world, CosmeticRng& cosmetic_rng, const Particles& particles, Vector source);

/// Draws, back to front, the entities with a depth from `from_depth` up to but not including `to_depth`.
void draw_world(const World& world, Canvas& canvas, int from_depth, int to_depth, Point offset, const Comfort& comfort);

} // namespace breath
