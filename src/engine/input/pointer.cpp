#include "engine/input/pointer.hpp"

#include <SDL.h>

#include <utility>

namespace breath {
namespace {

/// Events for a window's position, its size and the pointer arrive in no fixed order.
constexpr double settling_seconds = 0.25;
constexpr double seconds_to_hide = 3;

} // namespace

bool Pointer::note_motion(Point at, const Rect& window) {
    note_window(window);
    const std::optional<Point> before = std::exchange(on_desktop_, window.corner() + at);
    const bool entering = std::exchange(just_entered_, false);
    const bool moved = before && before != on_desktop_ && !entering && seconds_to_settle_ <= 0;
    if (moved) {
        show();
    }
    return moved;
}

void Pointer::update(double seconds, const Rect& window) {
    note_window(window);
    just_entered_ = false;
    seconds_to_settle_ -= seconds;
    seconds_unused_ += seconds;
    if (seconds_unused_ >= seconds_to_hide) {
        hide();
    }
}

void Pointer::show() {
    seconds_unused_ = 0;
    if (!std::exchange(shown_, true)) {
        SDL_ShowCursor(SDL_ENABLE);
    }
}

void Pointer::hide() {
    if (std::exchange(shown_, false)) {
        SDL_ShowCursor(SDL_DISABLE);
    }
}

void Pointer::note_window(const Rect& window) {
    if (std::exchange(window_, window) != window) {
        seconds_to_settle_ = settling_seconds;
    }
}

} // namespace breath
