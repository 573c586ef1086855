#include "engine/ui/navigation.hpp"

namespace breath {
namespace {

/// Straying from the row or column costs this many times as much as going further along it.
constexpr double stray_cost = 4;
/// Left and right keep to their row while it goes on, however near a control of another row is.
constexpr double row_change_cost = 10'000;
constexpr double wrap_cost = 100'000;

/// Transforms the area so that the given direction becomes down.
Rect seen_downward(const Rect& area, Action direction) {
    switch (direction) {
    case Action::up:
        return {area.x, -area.bottom(), area.width, area.height};
    case Action::right:
        return {area.y, area.x, area.height, area.width};
    case Action::left:
        return {area.y, -area.right(), area.height, area.width};
    default:
        return area;
    }
}

double cost_downward(const Rect& from, const Rect& to, bool sideways) {
    const int ahead = to.y - from.bottom();
    const int aside = std::max(-from.overlap(to).width + 1, 0);
    const double off_centre = std::abs(to.centre().x - from.centre().x) / double{screen.width};
    const double row_change = sideways && aside > 0 ? row_change_cost : 0;
    return (ahead < 0 ? wrap_cost : 0) + row_change + ahead + stray_cost * aside + off_centre;
}

template <typename Cost>
std::size_t cheapest(std::span<const Rect> areas, Cost cost) {
    const auto best = std::min_element(areas.begin(), areas.end(),
                                       [&](const Rect& one, const Rect& other) { return cost(one) < cost(other); });
    return static_cast<std::size_t>(best - areas.begin());
}

} // namespace

std::size_t neighbour(std::span<const Rect> areas, std::size_t from, Action direction) {
    const Rect start = seen_downward(areas[from], direction);
    const bool sideways = direction == Action::left || direction == Action::right;
    return cheapest(areas,
                    [&](const Rect& area) { return cost_downward(start, seen_downward(area, direction), sideways); });
}

std::size_t closest(std::span<const Rect> areas, Point to) {
    return cheapest(areas, [&](const Rect& area) { return Vector{area.centre() - to}.length(); });
}

} // namespace breath
