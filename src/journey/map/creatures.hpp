#pragma once

#include <optional>

#include "journey/map/map.hpp"

namespace breath {

/// Whether the hero is near enough to the creature, and to its home, for it to give chase.
bool gives_chase(const Map& map, const MapObject& creature);

/// Each creature takes its step. Returns the index of one that has caught the hero.
std::optional<int> move_creatures(Map& map);

} // namespace breath
