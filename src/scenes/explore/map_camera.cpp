#include "scenes/explore/map_camera.hpp"

#include "scenes/explore/tiling.hpp"

namespace breath {
namespace {

/// Where on the screen feet can stand, for their owner and its signs to be clear of the panels.
constexpr Rect clear_view{70, 130, 500, 164};
constexpr int middle_of_things = 196;
/// The view rises when the hero's feet would be higher on the screen than this.
constexpr int highest_hero = 170;

} // namespace

MapCamera::MapCamera(const Map& map)
    : furthest_(corner_of({map.terrain.width, map.terrain.height}) - Point{screen.width, screen.height}) {
    Cell top = map.objects.empty() ? map.hero : map.objects.front().at;
    Cell bottom = top;
    for (const MapObject& object : map.objects) {
        top.y = std::min(top.y, object.at.y);
        bottom.y = std::max(bottom.y, object.at.y);
    }
    level_y_ = (feet_position(top).y + feet_position(bottom).y) / 2 - middle_of_things;
    follow(feet_position(map.hero), std::nullopt, 1);
}

void MapCamera::follow(Point hero, std::optional<Point> sight, double share) {
    const Point on_hero = kept_on_map(
        {hero.x - screen.centre().x, std::clamp(level_y_, hero.y - clear_view.bottom(), hero.y - highest_hero)});
    resting_corner_ = on_hero;
    if (sight) {
        resting_corner_ = kept_on_map({std::clamp(on_hero.x, sight->x - clear_view.right(), sight->x - clear_view.x),
                                       std::clamp(on_hero.y, sight->y - clear_view.bottom(), sight->y - clear_view.y)});
    }
    pan_ = pan_ + (Vector{resting_corner_ - on_hero} - pan_) * share;
    corner_ = kept_on_map(on_hero + pan_.rounded());
}

Point MapCamera::kept_on_map(Point corner) const {
    return {std::clamp(corner.x, 0, std::max(furthest_.x, 0)), std::clamp(corner.y, 0, std::max(furthest_.y, 0))};
}

} // namespace breath
