#pragma once

#include "scenes/common/loadout_art.hpp"
#include "scenes/explore/object_views.hpp"
#include "scenes/explore/wayfinder.hpp"

namespace breath {

/// A small picture of each destination, from west to east, with the goal's lit.
class DestinationRow {
public:
    /// `objects` is the atlas map_things. All must outlive this.
    DestinationRow(Engine& engine, const LoadoutArt& art, const Atlas& objects, const ObjectViews& views,
                   const Wayfinder& wayfinder)
        : engine_(engine), art_(art), objects_(objects), views_(views), wayfinder_(wayfinder) {}

    void draw(const Run& run) const;
    /// The destination whose picture is at that place on the screen, if any.
    const Destination* at(Point place) const;

private:
    Point centre_of(std::size_t index) const;
    void draw_picture(const Run& run, const Destination& destination, Point centre) const;

    Engine& engine_;
    const LoadoutArt& art_;
    const Atlas& objects_;
    const ObjectViews& views_;
    const Wayfinder& wayfinder_;
};

} // namespace breath
