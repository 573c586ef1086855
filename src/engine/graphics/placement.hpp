#pragma once

#include "engine/graphics/scaling.hpp"

#include <optional>
#include <string>
#include <vector>

namespace breath {

/// Where and how the window is on the desktop.
struct Placement {
    bool fullscreen = false;
    bool maximised = false;
    /// The display's name, and its number, which tells two of one model apart.
    std::string display;
    int display_index = 0;
    /// The inside of the window when it is neither full screen nor maximised, from the display's top left corner.
    std::optional<Rect> bounds;
};

/// The thickness of the frame that the desktop draws round a window.
struct Borders {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// The number of the placement's display among those that are connected, or 0 if it is gone.
int find_display(const std::vector<std::string>& names, const Placement& placement);

/// Full screen on the first display that the host's window is not on. If there is no other, a small window.
Placement projector_placement(const std::vector<std::string>& names, int host_display);

/// The inside of a window which, with its frame, lies within `usable`: as near to `wanted` as can be, or else centred
/// at a comfortable size.
Rect fit_window(const std::optional<Rect>& wanted, const Rect& usable, const Borders& borders);

} // namespace breath
