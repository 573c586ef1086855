#pragma once

#include <optional>

#include "engine/geometry.hpp"
#include "journey/map/map.hpp"

namespace breath {

/// Follows the hero, and pans to whatever the player looks at. Places are in the map's pixels.
class MapCamera {
public:
    explicit MapCamera(const Map& map);

    /// Pans that share of the way that is left, from 0 to 1.
    void follow(Point hero, std::optional<Point> sight, double share);

    /// The top left corner of the view, now and once the pan is over.
    Point corner() const { return corner_; }
    Point resting_corner() const { return resting_corner_; }

private:
    Point kept_on_map(Point corner) const;

    Point furthest_;
    /// From this height, every row that holds a thing shows between the panels.
    int level_y_ = 0;
    Vector pan_;
    Point corner_;
    Point resting_corner_;
};

} // namespace breath
