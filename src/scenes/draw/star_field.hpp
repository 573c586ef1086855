#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/graphics/text_style.hpp"
#include "scenes/draw/entrant_name.hpp"

#include <span>

namespace breath {

struct Engine;

/// The stage's camera when it looks at the sky above the camp.
inline constexpr Point sky_camera{0, -302};

/// The entrants in the sky: a star each, or their names in alphabetical order once those fit. No place depends on the
/// order in which they leave.
class StarField {
public:
    /// The last of `entrants` is the first to leave.
    StarField(Engine& engine, const Atlas& art, std::span<const int> entrants);

    int left() const { return left_; }
    /// Puts out all but the first `count`.
    void keep(int count) { left_ = count; }
    /// Gives those who are left a place each in a table of names. `names` is in the order of `entrants`.
    void line_up(std::span<const EntrantName> names);
    /// How far they have moved to those places, from 0 to 1.
    void slide(double share) { slid_ = share; }

    void draw(Point offset = {}) const;

private:
    struct Star {
        Point at;
        /// From 0 to 1. The lowest are drawn largest.
        double rank = 0;
    };

    struct NameTag {
        std::string text;
        Face face = Face::body;
        Rect area;
    };

    void draw_stars(Point offset) const;
    void draw_name(int index, Point offset) const;

    Engine& engine_;
    const Atlas& art_;
    std::vector<Star> stars_;
    std::vector<NameTag> tags_;
    /// The table before this one, from which the names slide.
    std::vector<NameTag> old_tags_;
    int left_;
    double slid_ = 1;
};

} // namespace breath
