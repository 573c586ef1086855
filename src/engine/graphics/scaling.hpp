#pragma once

#include "engine/geometry.hpp"

namespace breath {

enum class Scaling {
    /// The picture reaches two opposite edges.
    fill,
    /// The largest whole multiple that fits. Where none does, it is the same as `fill`.
    whole
};

/// Where the canvas goes in an output of that many pixels. It is centred, and keeps its shape.
Rect canvas_area(Point output, Scaling scaling);

} // namespace breath
