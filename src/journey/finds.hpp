#pragma once

#include <functional>

#include "journey/run.hpp"

namespace breath {

/// Draws up to that many different items, the commoner more often. It leaves out those that the hero carries, those
/// that need an idea still to come, and those that fail the test.
Items draw_items(const Run& run, int count, Random& random, const std::function<bool(const Item&)>& passes = {});

/// Draws up to that many charms that the hero lacks, and understands by that level. None if there is no room for one.
Charms draw_charms(const Run& run, int level_index, int count, Random& random);

} // namespace breath
