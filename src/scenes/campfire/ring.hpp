#pragma once

#include "engine/geometry.hpp"

#include <vector>

namespace breath {

/// Where a child of the ring is on screen.
struct Seat {
    Vector at;
    /// Seen from above: 0 is on the right, 90 behind the fire and 270 in front of it.
    double degrees = 0;
    /// Sits in the rows at the back, as a small sprite.
    bool far_off = false;
};

/// The layout of the circle as it turns and closes. Children sit anticlockwise in order of entry. Up to 16 all sit
/// round the fire. With more, only the 13 nearest the front do, and the rest sit in rows at the back.
class Ring {
public:
    static constexpr Point centre{320, 280};

    explicit Ring(int children);

    Seat seat(int child) const;
    /// The unit vector from the fire towards that angle.
    static Vector outward(double degrees);
    static Vector on_ground(double degrees, double radius_share);
    /// Whether some children sit at the back, so that the ring must turn to keep the count at the front.
    bool crowded() const;

    /// Turns the children anticlockwise by that share of a full turn.
    void rotate(double turns) { turn_ -= turns; }
    /// Brings to the front the place that lies `share` of the way from one child to another, the short way round.
    void face(int child, int towards, double share);
    /// How much of a seat a child takes: 1 when seated, and 0 once the ring has closed.
    void set_presence(int child, double presence);

private:
    /// A child's position, as a fraction of a full turn.
    double place_of(int child) const;

    std::vector<double> presence_;
    double size_;
    /// The position that is at the front.
    double turn_;
};

} // namespace breath
