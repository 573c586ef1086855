#pragma once

#include "journey/run.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

class Canvas;

/// The panels over the map: the hero, the lantern, the minimap, the satchel, and a card for a nearby map object.
class ExploreHud {
public:
    ExploreHud(Engine& engine, const LoadoutArt& loadout_art, const Atlas& hero, const Atlas& objects, const Run& run);

    /// Recomputes the displayed values from the run.
    void follow(const Run& run);
    /// `hero` is in screen coordinates. The card is drawn on the side away from it.
    void draw(Canvas& canvas, const Run& run, Point hero) const;

    int steps_to_gate() const { return steps_to_gate_; }

private:
    void draw_hero(Canvas& canvas, const Run& run) const;
    void draw_level(Canvas& canvas, const Run& run) const;
    void draw_satchel(Canvas& canvas, const Run& run) const;
    void draw_item_card(const Run& run, const Rect& card) const;
    void draw_creature_card(Canvas& canvas, const Run& run, const Rect& card) const;

    Engine& engine_;
    const LoadoutArt& loadout_art_;
    const Atlas& hero_;
    const Atlas& objects_;
    SharedAtlas hud_;
    int tally_ = 0;
    int steps_to_gate_ = 0;
    /// Which way the path to the gate leads from here, in eighths of a turn from east.
    int bearing_ = 0;
    /// The item or creature that the card is about.
    std::optional<MapObject> nearby_;
};

} // namespace breath
