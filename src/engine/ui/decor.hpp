#pragma once

#include "engine/geometry.hpp"
#include "engine/graphics/text_style.hpp"

#include <string_view>

namespace breath {

struct Engine;

/// A banner just wide enough for its text, which goes down a size if the largest would not fit. Returns the width.
int draw_ribbon(Engine& engine, std::string_view text, Point top_centre, int max_width = 600);

/// A small dark plate with one line on it.
void draw_tag(Engine& engine, std::string_view text, Point top_centre, const TextStyle& style, int max_width);

/// A panel with a ribbon across its top edge.
void draw_titled_panel(Engine& engine, const Rect& area, std::string_view title);

} // namespace breath
