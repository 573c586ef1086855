#pragma once

#include "scenes/energy/item_art.hpp"

#include <optional>

namespace breath {

/// The column of collected items. `active` is the one whose multiples are being lit. With `saves_room`, three items get
/// the short cards of a longer list.
void draw_item_cards(Engine& engine, const ItemArt& art, const EnergySetup& setup, std::optional<int> active,
                     bool saves_room);
/// The y at which a column that saves room ends.
int item_cards_bottom(int count);

} // namespace breath
