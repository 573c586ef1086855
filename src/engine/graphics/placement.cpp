#include "engine/graphics/placement.hpp"

#include <algorithm>

namespace breath {
namespace {

/// A window should leave some desktop in view, but the bare canvas is too small to read.
Point default_window_size(const Rect& room) {
    const int largest = canvas_area({room.width, room.height}, Scaling::whole).width / screen.width;
    if (largest >= 2) {
        const int scale = std::max(largest - 1, 2);
        return {screen.width * scale, screen.height * scale};
    }
    const Rect fitted = canvas_area({room.width * 9 / 10, room.height * 9 / 10}, Scaling::fill);
    return {std::max(fitted.width, screen.width), std::max(fitted.height, screen.height)};
}

} // namespace

int find_display(const std::vector<std::string>& names, const Placement& placement) {
    const int index = placement.display_index;
    if (index >= 0 && index < std::ssize(names) && names[index] == placement.display) {
        return index;
    }
    // The numbers change when displays come and go.
    const auto named = std::find(names.begin(), names.end(), placement.display);
    return named != names.end() ? static_cast<int>(named - names.begin()) : 0;
}

Placement projector_placement(const std::vector<std::string>& names, int host_display) {
    if (names.size() < 2) {
        return {.bounds = screen};
    }
    const int other = host_display == 0 ? 1 : 0;
    return {.fullscreen = true, .display = names[other], .display_index = other};
}

Rect fit_window(const std::optional<Rect>& wanted, const Rect& usable, const Borders& borders) {
    const Rect room{usable.x + borders.left, usable.y + borders.top,
                    std::max(usable.width - borders.left - borders.right, 1),
                    std::max(usable.height - borders.top - borders.bottom, 1)};
    const Point size = wanted ? Point{wanted->width, wanted->height} : default_window_size(room);
    const int width = std::min(size.x, room.width);
    const int height = std::min(size.y, room.height);
    const Point corner =
        wanted ? wanted->corner() : room.corner() + Point{(room.width - width) / 2, (room.height - height) / 2};
    return {std::clamp(corner.x, room.x, room.right() - width), std::clamp(corner.y, room.y, room.bottom() - height),
            width, height};
}

} // namespace breath
