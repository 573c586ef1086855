#pragma once

#include "engine/graphics/bitmap.hpp"

#include <span>

namespace breath {

/// Options for drawing a bitmap.
struct Ink {
    bool flip = false;
    /// Draws the silhouette in white.
    bool white = false;
    std::uint8_t opacity = 0xff;
};

/// The pixels of the canvas. Drawing on the CPU is fast enough for a small canvas, keeps the sheets at a byte a pixel,
/// and gives the same picture on every machine.
class Raster {
public:
    /// What lies outside the canvas is cut off.
    void fill(const Rect& area, Colour colour);
    /// The same. `source` must lie within the bitmap.
    void stamp(const Bitmap& bitmap, const Rect& source, Point corner, const Ink& ink = {});

    /// Row after row of 0x??RRGGBB.
    std::span<const std::uint32_t> pixels() const { return pixels_; }

private:
    std::uint32_t* pixel_at(Point at) { return &pixels_[static_cast<std::size_t>(at.y) * screen.width + at.x]; }

    std::vector<std::uint32_t> pixels_ = std::vector<std::uint32_t>(std::size_t{screen.width} * screen.height);
};

} // namespace breath
