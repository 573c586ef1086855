#pragma once

#include "engine/graphics/placement.hpp"
#include "engine/graphics/presenter.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

union SDL_Event;

namespace breath {

/// The displays that are connected, in the order of their numbers.
std::vector<std::string> display_names();

/// A window that shows the canvas.
class Window {
public:
    Window(const std::string& title, const std::filesystem::path& icon, const Placement& wanted);

    SDL_Window* native() const { return window_.get(); }
    Presenter& presenter() const { return *presenter_; }

    /// Reacts to changes that the desktop makes to the window.
    void handle(const SDL_Event& event);
    void present(const Raster& raster) const { presenter_->present(raster, scaling_); }
    void set_scaling(Scaling scaling) { scaling_ = scaling; }

    void set_fullscreen(bool fullscreen);
    bool fullscreen() const;
    /// Keeps the system's shortcuts and its screen saver away, as far as the system allows.
    void set_locked(bool locked);
    bool minimised() const;
    /// The inside of the window, on the desktop.
    Rect bounds() const;

    /// As it opened, or as of the last `update_placement`.
    const Placement& placement() const { return placement_; }
    /// Call it once the window is at rest: on its way to full screen or back, its size and its state disagree.
    void update_placement();

    /// Where the canvas is, in the window's pixels.
    Rect picture_area() const { return canvas_area(presenter_->output_size(), scaling_); }
    /// The canvas pixel under a point in the window's own units, which high-DPI displays make larger than pixels.
    Point to_canvas(Point in_window) const;
    /// The point of the window that is over the middle of a canvas pixel.
    Point from_canvas(Point on_canvas) const;

private:
    void fit_frame(const std::optional<Rect>& wanted, const Rect& usable);
    double pixels_per_unit() const;

    SdlHandle<SDL_Window> window_;
    std::unique_ptr<Presenter> presenter_;
    Placement placement_;
    Scaling scaling_ = Scaling::fill;
    bool locked_ = false;
};

/// Writes the canvas as a PNG file.
void save_screenshot(const Raster& raster, const std::filesystem::path& file);

} // namespace breath
