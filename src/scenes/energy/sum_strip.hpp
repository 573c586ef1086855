#pragma once

#include "scenes/energy/item_art.hpp"
#include "scenes/energy/tally_display.hpp"

#include <span>

namespace breath {

/// Writes out "3 + 5 + 6 = 14" as large as it fits, and leaves out the middle of a sum that is too long.
void draw_sum_strip(Engine& engine, const ItemArt& art, std::span<const Portion> terms, std::uint64_t total);

} // namespace breath
