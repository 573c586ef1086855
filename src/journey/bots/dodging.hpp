#pragma once

#include <optional>

#include "journey/map/map.hpp"

namespace breath {

/// The first step of the short walk that gets nearest to the goal without being caught by a creature. Returns nothing
/// if there is no escape.
std::optional<Heading> dodge(Map map, const Grid<int>& to_goal);

} // namespace breath
