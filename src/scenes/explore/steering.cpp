#include "scenes/explore/steering.hpp"

#include <algorithm>
#include <utility>

namespace breath {
namespace {

/// A stick tilted this far on its weaker axis counts as a diagonal.
constexpr double diagonal_lean = 0.45;

Heading heading_of(Action direction) {
    switch (direction) {
    case Action::up:
        return Heading::north;
    case Action::down:
        return Heading::south;
    case Action::left:
        return Heading::west;
    default:
        return Heading::east;
    }
}

bool is_sideways(Heading heading) {
    return stride(heading).x != 0;
}

/// A sideways step around the obstacle ahead, onto a cell with no map object or gate.
std::optional<Heading> sidestep(const Map& map, Heading blocked) {
    for (const Heading aside : headings) {
        const Cell beside = map.hero + stride(aside);
        if (is_sideways(aside) != is_sideways(blocked) && map.walkable(beside) && !map.object_at(beside) &&
            beside != map.gate && map.walkable(beside + stride(blocked))) {
            return aside;
        }
    }
    return std::nullopt;
}

} // namespace

void Steering::press(Action direction) {
    std::erase(pressed_, direction);
    pressed_.push_back(direction);
    tapped_ = heading_of(direction);
}

void Steering::clear() {
    pressed_.clear();
    tapped_.reset();
}

std::optional<Heading> Steering::next(const Map& map) {
    std::vector<Heading> wanted = held();
    if (tapped_) {
        wanted.insert(wanted.begin(), *std::exchange(tapped_, std::nullopt));
    } else if (wanted.size() == 2 && wanted.front() == last_) {
        std::swap(wanted.front(), wanted.back());
    }
    if (wanted.empty()) {
        return std::nullopt;
    }
    const auto open = std::find_if(wanted.begin(), wanted.end(), [&](Heading way) { return map.leads_somewhere(way); });
    const bool one_way = std::all_of(wanted.begin(), wanted.end(), [&](Heading way) { return way == wanted.front(); });
    if (open != wanted.end()) {
        last_ = *open;
    } else {
        last_ = one_way ? sidestep(map, wanted.front()).value_or(wanted.front()) : wanted.front();
    }
    return last_;
}

/// The held headings: at most one on each axis, the newest first.
std::vector<Heading> Steering::held() {
    std::erase_if(pressed_, [this](Action direction) { return !input_.held(direction); });
    std::vector<Heading> ways;
    const auto add = [&](Heading way) {
        if (std::none_of(ways.begin(), ways.end(),
                         [way](Heading other) { return is_sideways(other) == is_sideways(way); })) {
            ways.push_back(way);
        }
    };
    std::for_each(pressed_.rbegin(), pressed_.rend(), [&](Action direction) { add(heading_of(direction)); });
    if (const Device device = input_.last_device();
        !ways.empty() && device.kind == DeviceKind::pad && input_.pads().connected(device.index)) {
        const Vector tilt = input_.pads().stick(device.index);
        if (std::abs(tilt.x) > diagonal_lean) {
            add(tilt.x < 0 ? Heading::west : Heading::east);
        }
        if (std::abs(tilt.y) > diagonal_lean) {
            add(tilt.y < 0 ? Heading::north : Heading::south);
        }
    }
    return ways;
}

} // namespace breath
