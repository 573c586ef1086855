#pragma once

#include "engine/geometry.hpp"
#include "engine/input/event.hpp"

#include <span>

namespace breath {

/// The area that lies next in that direction. Past the last one it wraps around to the far side of the screen.
std::size_t neighbour(std::span<const Rect> areas, std::size_t from, Action direction);

/// The area whose centre is closest to the point. There must be one.
std::size_t closest(std::span<const Rect> areas, Point to);

} // namespace breath
