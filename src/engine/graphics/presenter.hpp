#pragma once

#include "engine/graphics/scaling.hpp"
#include "engine/sdl_handle.hpp"

#include <memory>
#include <string_view>

namespace breath {

class Raster;

/// The raster's own pixels, for SDL to read.
SdlHandle<SDL_Surface> surface_over(const Raster& raster);

/// Scales the finished canvas into a window. Its pixels stay sharp: only where two meet are they blended.
class Presenter {
public:
    virtual ~Presenter() = default;

    virtual void present(const Raster& raster, Scaling scaling) = 0;
    virtual Point output_size() const = 0;
    /// For when the graphics device has lost what it held.
    virtual void recover() {}
    /// Whether `present` waits for the display, as it does at first where there is a GPU.
    virtual void set_vsync(bool /*wanted*/) {}
    virtual std::string_view name() const = 0;
};

std::unique_ptr<Presenter> presenter_through(SdlHandle<SDL_Renderer> renderer);

/// Uses the GPU if there is one, for vsync. Otherwise draws straight into the window's surface, which is several times
/// faster than an emulated GPU.
std::unique_ptr<Presenter> best_presenter(SDL_Window& window);

} // namespace breath
