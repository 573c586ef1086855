#pragma once

#include "engine/graphics/atlas.hpp"
#include "session/duel_setup.hpp"

namespace breath {

class Canvas;
struct Engine;

/// One fighter's corner of the screen: portrait, name and a bar that drains.
class EnergyBar {
public:
    EnergyBar(Engine& engine, int side, FighterSetup fighter_setup, const Atlas& fighter_atlas);

    void set_energy(int energy);
    void set_power(int power) { contender_.fighter.power = power; }
    void advance(double seconds);
    void draw(Canvas& canvas, bool attacking) const;

private:
    Point mirrored(Point on_left) const;
    void draw_fill(Canvas& canvas, std::string_view clip, double energy) const;

    Engine& engine_;
    int side_;
    FighterSetup contender_;
    const Atlas& fighter_atlas_;
    SharedAtlas hud_;
    int energy_;
    /// What the last blow took stays pale for a moment, then drains.
    double trail_;
    double wince_seconds_ = 0;
};

} // namespace breath
