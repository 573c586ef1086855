#pragma once

#include "scenes/energy/item_art.hpp"

#include <optional>

namespace breath {

/// The column of collected items. `active` is the one whose multiples are being lit.
void draw_item_cards(Engine& engine, const ItemArt& art, const EnergySetup& setup, std::optional<int> active);

} // namespace breath
