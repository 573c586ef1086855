#include "engine/graphics/window.hpp"

#include "base/files.hpp"
#include "base/message.hpp"
#include "engine/graphics/cocoa.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace breath {
namespace {

/// For before the window is shown, and for macOS and Wayland, where SDL cannot measure the frame.
constexpr Borders default_borders{.top = 32};

std::string display_name(int display) {
    const char* name = SDL_GetDisplayName(display);
    return name != nullptr ? name : "";
}

Rect display_bounds(int display) {
    SDL_Rect all{0, 0, screen.width, screen.height};
    SDL_GetDisplayBounds(display, &all);
    return {all.x, all.y, all.w, all.h};
}

/// The display's bounds without the taskbar, the Dock and the like.
Rect usable_bounds(int display) {
    SDL_Rect usable{};
    // Under X11 it is empty for a display outside the desktop's one work area.
    const bool known = SDL_GetDisplayUsableBounds(display, &usable) == 0 && SDL_RectEmpty(&usable) == SDL_FALSE;
    return known ? Rect{usable.x, usable.y, usable.w, usable.h} : display_bounds(display);
}

Borders borders_of(SDL_Window* window) {
    Borders borders;
    const int failure = SDL_GetWindowBordersSize(window, &borders.top, &borders.left, &borders.bottom, &borders.right);
    return failure == 0 ? borders : default_borders;
}

bool has_flag(SDL_Window* window, Uint32 flag) {
    return (SDL_GetWindowFlags(window) & flag) != 0;
}

bool fills(const Rect& inside, const Rect& usable, const Borders& borders) {
    return inside.width + borders.left + borders.right >= usable.width &&
           inside.height + borders.top + borders.bottom >= usable.height;
}

Vector middle_of(Point pixel) {
    return {pixel.x + 0.5, pixel.y + 0.5};
}

Point pixel_at(Vector at) {
    return {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
}

} // namespace

std::vector<std::string> display_names() {
    std::vector<std::string> names(std::max(SDL_GetNumVideoDisplays(), 0));
    for (int display = 0; display < std::ssize(names); ++display) {
        names[display] = display_name(display);
    }
    return names;
}

Window::Window(const std::string& title, const std::filesystem::path& icon, const Placement& wanted)
    : placement_(wanted) {
    const int display = find_display(display_names(), wanted);
    const Point origin = display_bounds(display).corner();
    const Rect usable = usable_bounds(display);
    const auto remembered = wanted.bounds ? std::optional{wanted.bounds->moved(origin)} : std::nullopt;
    const Rect first = fit_window(remembered, usable, default_borders);
    constexpr Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_ =
        owned(SDL_CreateWindow(title.c_str(), first.x, first.y, first.width, first.height, flags), "SDL_CreateWindow");
    presenter_ = best_presenter(*window_);
    // Creating a renderer may replace the native window, so these come after it.
    SDL_SetWindowMinimumSize(window_.get(), screen.width / 2, screen.height / 2);
    if (const SdlHandle<SDL_Surface> picture{IMG_Load(path_to_utf8(icon).c_str())}; picture) {
        SDL_SetWindowIcon(window_.get(), picture.get());
    }
    // Also before full screen, so that there is a well-placed window to come back to.
    fit_frame(remembered, usable);
    placement_.display = display_name(display);
    placement_.display_index = display;
    placement_.bounds = bounds().moved(Point{} - origin);
    if (wanted.maximised) {
        SDL_MaximizeWindow(window_.get());
    }
    if (wanted.fullscreen) {
        set_fullscreen(true);
    }
}

/// The frame can be measured only now. X11 has also put its corner where the inside was asked to be.
void Window::fit_frame(const std::optional<Rect>& wanted, const Rect& usable) {
    SDL_PumpEvents();
    const Rect now = bounds();
    const Rect fitted = fit_window(wanted, usable, borders_of(window_.get()));
    if (fitted.width != now.width || fitted.height != now.height) {
        SDL_SetWindowSize(window_.get(), fitted.width, fitted.height);
    }
    if (fitted != now) {
        SDL_SetWindowPosition(window_.get(), fitted.x, fitted.y);
    }
}

void Window::handle(const SDL_Event& event) {
    if (event.type != SDL_WINDOWEVENT) {
        return;
    }
    const Uint8 change = event.window.event;
    if (change == SDL_WINDOWEVENT_MINIMIZED && !locked_) {
        SDL_EnableScreenSaver();
    } else if (change == SDL_WINDOWEVENT_RESTORED || change == SDL_WINDOWEVENT_MAXIMIZED ||
               change == SDL_WINDOWEVENT_SHOWN) {
        if (SDL_GetHintBoolean(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, SDL_FALSE) == SDL_FALSE) {
            SDL_DisableScreenSaver();
        }
    }
    // macOS sets its own options whenever the window enters or leaves full screen.
    if (locked_) {
        cocoa::lock_presentation(*window_, true);
    }
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    } else if (has_flag(window_.get(), SDL_WINDOW_FULLSCREEN)) {
        SDL_SetWindowFullscreen(window_.get(), 0);
        // Under X11, SDL goes by its own flag, which it may have lost or never have had.
        if (placement_.maximised) {
            SDL_MaximizeWindow(window_.get());
        }
    } else {
        cocoa::leave_fullscreen(*window_);
    }
}

void Window::set_locked(bool locked) {
    SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, locked ? "0" : "1");
    // Otherwise SDL turns the closing of the window into a SDL_QUIT, like that of a shutdown.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, locked ? "0" : "1");
    SDL_SetWindowKeyboardGrab(window_.get(), locked ? SDL_TRUE : SDL_FALSE);
    if (std::exchange(locked_, locked) != locked) {
        cocoa::lock_presentation(*window_, locked);
    }
    if (locked) {
        SDL_DisableScreenSaver();
    }
}

bool Window::fullscreen() const {
    return has_flag(window_.get(), SDL_WINDOW_FULLSCREEN) || cocoa::is_fullscreen(*window_);
}

bool Window::minimised() const {
    return has_flag(window_.get(), SDL_WINDOW_MINIMIZED);
}

Rect Window::bounds() const {
    Rect inside;
    SDL_GetWindowPosition(window_.get(), &inside.x, &inside.y);
    SDL_GetWindowSize(window_.get(), &inside.width, &inside.height);
    return inside;
}

void Window::update_placement() {
    const int display = SDL_GetWindowDisplayIndex(window_.get());
    if (minimised() || display < 0) {
        return;
    }
    placement_.display = display_name(display);
    placement_.display_index = display;
    placement_.fullscreen = fullscreen();
    const Rect whole_display = display_bounds(display);
    // SDL has no flag for the full screen that an X11 desktop's own shortcut gives.
    if (placement_.fullscreen || fills(bounds(), whole_display, {})) {
        return;
    }
    // Under X11, SDL drops the flag of a maximised window once it has been minimised.
    placement_.maximised = has_flag(window_.get(), SDL_WINDOW_MAXIMIZED) ||
                           (placement_.maximised && fills(bounds(), usable_bounds(display), borders_of(window_.get())));
    if (!placement_.maximised) {
        placement_.bounds = bounds().moved(Point{} - whole_display.corner());
    }
}

Point Window::to_canvas(Point in_window) const {
    const Rect area = picture_area();
    const Vector at = middle_of(in_window) * pixels_per_unit() - area.corner();
    return pixel_at({at.x * screen.width / area.width, at.y * screen.height / area.height});
}

Point Window::from_canvas(Point on_canvas) const {
    const Rect area = picture_area();
    const Vector middle = middle_of(on_canvas);
    const Vector at{middle.x * area.width / screen.width, middle.y * area.height / screen.height};
    return pixel_at((at + area.corner()) * (1 / pixels_per_unit()));
}

double Window::pixels_per_unit() const {
    return 1.0 * std::max(presenter_->output_size().x, 1) / std::max(bounds().width, 1);
}

void save_screenshot(const Raster& raster, const std::filesystem::path& file) {
    const auto picture = owned(SDL_ConvertSurfaceFormat(surface_over(raster).get(), SDL_PIXELFORMAT_RGB24, 0),
                               "SDL_ConvertSurfaceFormat");
    if (IMG_SavePNG(picture.get(), path_to_utf8(file).c_str()) != 0) {
        throw SystemError{{"failure.screenshot", {{"path", path_to_utf8(file)}, {"cause", SDL_GetError()}}}};
    }
}

} // namespace breath
