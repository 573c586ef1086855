#pragma once

#include <cstdint>

#include "engine/geometry.hpp"
#include "engine/graphics/text_style.hpp"

namespace breath {

struct Engine;

// How a figure would change. The arrow or the sign says it as well as the colour.

/// Writes "12 → 18", or only "12" if it stays the same. Returns the width.
int draw_change(Engine& engine, std::int64_t before, std::int64_t after, Point at, Align align = Align::left);
/// Writes "+6", "−6" or "0".
void draw_gain(Engine& engine, std::int64_t gain, Point top_centre);

} // namespace breath
