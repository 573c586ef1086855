#pragma once

#include "engine/sdl_handle.hpp"

#include <string_view>

namespace breath {

/// Whether the name of an OpenGL renderer or a Direct3D adapter is that of one which runs on the processor.
bool is_emulated(std::string_view adapter);

/// Null if it would not be worth having. Whoever names a driver in SDL_RENDER_DRIVER gets it, even an emulated one.
SdlHandle<SDL_Renderer> gpu_renderer(SDL_Window& window);

} // namespace breath
