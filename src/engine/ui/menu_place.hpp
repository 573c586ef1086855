#pragma once

#include "engine/geometry.hpp"

#include <optional>

namespace breath {

/// Where the player was on a screen, for when they come back to it.
struct MenuPlace {
    std::optional<Point> focus;
    int first_row = 0;
};

} // namespace breath
