#pragma once

#include "engine/geometry.hpp"

#include <cstddef>
#include <cstdint>

namespace breath {

class Raster;

/// Scales the canvas to `size` on the processor, into rows of 0x??RRGGBB that are `pitch` pixels apart.
///
/// An output pixel that lies on two of the canvas's takes from each the share that it covers. So all the canvas's
/// pixels look equally wide, and the rest of each keeps its exact colour.
void scale_canvas(const Raster& raster, std::uint32_t* output, std::ptrdiff_t pitch, Point size);

} // namespace breath
