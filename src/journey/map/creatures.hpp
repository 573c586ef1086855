#pragma once

#include <optional>

#include "journey/map/map.hpp"

namespace breath {

/// Whether the hero is near enough, and still near enough to its home, for the creature to give chase.
bool gives_chase(const Map& map, const MapObject& creature);

/// Each creature takes its step. Returns the index of one that has caught the hero.
std::optional<int> move_creatures(Map& map);

} // namespace breath
