#pragma once

#include "engine/sdl_handle.hpp"

#include <string_view>

namespace breath {

/// Whether the name of an OpenGL renderer or a Direct3D adapter belongs to a software implementation.
bool is_emulated(std::string_view adapter);

/// Null if there is no real GPU. A driver named in SDL_RENDER_DRIVER is used even if it is emulated.
SdlHandle<SDL_Renderer> gpu_renderer(SDL_Window& window);

} // namespace breath
