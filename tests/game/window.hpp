#pragma once

#include "engine/graphics/bitmap.hpp"
#include "engine/graphics/window.hpp"
#include "engine/sdl_handle.hpp"

namespace breath {

/// A PNG as SDL_image reads it, in ARGB.
SdlHandle<SDL_Surface> load_picture(const std::filesystem::path& file);

/// What the software presenter last put in the window, which must have no more than 255 colours.
Bitmap window_picture(const Window& window);

/// Whether the surface has the raster in that area, with black round it. A pixel that lies within one of the canvas's
/// must have its exact colour, and any other a colour between those that it lies on.
bool shows_exactly(const SDL_Surface& surface, const Rect& area, const Raster& raster);
bool shows_exactly(const Window& window, const Raster& raster);

} // namespace breath
