#include "scenes/campfire/ring.hpp"

#include "engine/easing.hpp"

#include <numbers>
#include <numeric>

namespace breath {
namespace {

constexpr Vector radii{150, 56};
constexpr double front_degrees = 270;
constexpr double max_around_fire = 16;
constexpr double crowded_near_seats = 13;
/// In a crowded ring the near seats leave a gap behind the fire, through which the far rows show.
constexpr double crowded_seat_degrees = 23;

constexpr double side_spread_degrees = 10;

constexpr Rect far_rows{156, 200, 328, 14};
constexpr int far_row_pitch = 7;
constexpr int far_row_count = 3;
constexpr double far_seat_width = 14;
constexpr double far_bow = 6;

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// Wraps a difference of positions, in turns, to the range -0.5 to 0.5.
double short_way(double turns) {
    return turns - std::floor(turns + 0.5);
}

/// Seats at equal angles would bunch at the sides of the ellipse, where one child hides the next.
double spread_at_sides(double degrees) {
    return degrees + side_spread_degrees * std::sin(2 * radians(degrees));
}

/// `along` runs from 0 on the right to 1 on the left.
Vector far_place(double along, double far_count, int child) {
    const double width = std::min<double>(far_count * far_seat_width, far_rows.width);
    const int rows = std::min(static_cast<int>(std::ceil(far_count * far_seat_width / far_rows.width)), far_row_count);
    const double across = (0.5 - along) * width;
    // Looks are assigned in a cycle, so vary the rows to keep them from lining up with it.
    const int row = (child + child / 7) % std::max(rows, 1);
    return {far_rows.centre().x + across,
            far_rows.y + row * far_row_pitch - far_bow * hop(0.5 + across / far_rows.width)};
}

} // namespace

Ring::Ring(int children) : presence_(children, 1), size_(children), turn_(place_of(0)) {
    if (!crowded()) {
        // Start with the first child behind the fire and to one side, where the face is visible.
        rotate(0.39);
    }
}

Seat Ring::seat(int child) const {
    const double seats_from_front = short_way(place_of(child) - turn_) * size_;
    const double openness = std::clamp(size_ - max_around_fire, 0.0, 1.0);
    const double near_seats = std::lerp(max_around_fire, crowded_near_seats, openness);
    const double seat_degrees = std::lerp(360 / std::min(size_, max_around_fire), crowded_seat_degrees, openness);
    const double degrees = spread_at_sides(front_degrees + seats_from_front * seat_degrees);
    if (!crowded() || std::abs(seats_from_front) <= near_seats / 2) {
        return {on_ground(degrees, 1), degrees};
    }
    const double far_count = size_ - near_seats;
    const double beyond = (seats_from_front > 0 ? seats_from_front : seats_from_front + size_) - near_seats / 2;
    return {far_place(beyond / far_count, far_count, child), 90, true};
}

Vector Ring::outward(double degrees) {
    return {std::cos(radians(degrees)), -std::sin(radians(degrees))};
}

Vector Ring::on_ground(double degrees, double radius_share) {
    const Vector way = outward(degrees);
    return Vector{centre} + Vector{radii.x * way.x, radii.y * way.y} * radius_share;
}

bool Ring::crowded() const {
    return size_ > max_around_fire;
}

void Ring::face(int child, int towards, double share) {
    turn_ = place_of(child) + short_way(place_of(towards) - place_of(child)) * share;
}

void Ring::set_presence(int child, double presence) {
    // The neighbours close in on the gap from both sides, and the gap itself stays where it is.
    const double gap_from_front = short_way(place_of(child) - turn_);
    presence_.at(child) = presence;
    size_ = std::accumulate(presence_.begin(), presence_.end(), 0.0);
    turn_ = place_of(child) - gap_from_front;
}

double Ring::place_of(int child) const {
    return (std::accumulate(presence_.begin(), presence_.begin() + child, 0.0) + presence_.at(child) / 2) / size_;
}

} // namespace breath
