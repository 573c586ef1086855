#pragma once

#include "engine/geometry.hpp"

// The layout of the level-complete screen.
namespace breath::tally_layout {

inline constexpr Rect board{166, 42, 308, 268};
inline constexpr Rect wall = board.inset(12);
inline constexpr Rect cards{4, 4, 156, 224};
inline constexpr Rect sum_strip{166, 316, 308, 38};
inline constexpr Point flask{560, 256};
inline constexpr Rect note{484, 8, 152, 42};

} // namespace breath::tally_layout
