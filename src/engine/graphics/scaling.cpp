#include "engine/graphics/scaling.hpp"

#include <algorithm>
#include <cmath>

namespace breath {

Rect canvas_area(Point output, Scaling scaling) {
    const double fit = std::min(1.0 * output.x / screen.width, 1.0 * output.y / screen.height);
    const double scale = scaling == Scaling::whole && fit >= 1 ? std::floor(fit) : fit;
    const Point size{std::max(nearest(screen.width * scale), 1), std::max(nearest(screen.height * scale), 1)};
    return {(output.x - size.x) / 2, (output.y - size.y) / 2, size.x, size.y};
}

} // namespace breath
