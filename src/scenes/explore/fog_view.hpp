#pragma once

#include "engine/graphics/atlas.hpp"
#include "journey/map/map.hpp"

#include <vector>

namespace breath {

class Canvas;

/// The fog over a map, which fades as cells are revealed, and the darkness once the lantern is out.
class FogView {
public:
    /// `objects` is the atlas map_things, and must outlive this.
    FogView(const Atlas& objects, const Map& map);

    void advance(const Map& map, double seconds);
    /// `hero` is in screen coordinates.
    void draw(Canvas& canvas, Point camera, Point hero) const;

private:
    struct Patch {
        int mask = 0;
        int old_mask = 0;
        /// How much of the old patch still shows.
        double lingering = 0;
    };
    static constexpr int variants = 3;

    void draw_darkness(Canvas& canvas, Point hero) const;

    std::array<std::array<const Clip*, variants>, 16> clips_{};
    const Clip& darkness_;
    Grid<Patch> patches_;
    /// The fog that the patches were made from.
    std::vector<Fog> fog_;
    bool lifting_ = false;
    double dark_ = 0;
};

} // namespace breath
