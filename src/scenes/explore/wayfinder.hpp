#pragma once

#include "journey/travel.hpp"

namespace breath {

/// Where one press would take the hero, and the walk there once it has begun. Until the player picks a goal, it is the
/// one that `way_ahead` suggests.
class Wayfinder {
public:
    /// The run must outlive this.
    explicit Wayfinder(const Run& run) : run_(run) { follow(); }

    /// Call it after each change to the run.
    void follow();
    void pick(Cell goal);
    /// Picks the destination that many places further east. The first call picks the suggested one.
    void cycle(int step);
    /// Forgets the goal, and stops walking.
    void drop();
    void set_out();
    /// Stops walking, but keeps the goal.
    void halt() { travelling_ = false; }
    /// Takes the next step off the way. Nothing unless the hero is travelling.
    std::optional<Heading> next_step();

    const std::vector<Destination>& all() const { return destinations_; }
    /// Null if the goal is only a spot on the ground.
    const Destination* target() const;
    const Trip& trip() const { return trip_; }
    bool has_pick() const { return is_picked_; }
    bool is_travelling() const { return travelling_; }

private:
    bool follows_rumour() const { return target() != nullptr && target()->rumour; }

    const Run& run_;
    std::vector<Destination> destinations_;
    Cell goal_;
    Trip trip_;
    bool is_picked_ = false;
    bool travelling_ = false;
};

} // namespace breath
