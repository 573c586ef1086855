#pragma once

#include "journey/tally.hpp"
#include "journey/travel.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// The panels that are always over the map: the hero and the lantern, the level and its nearest rumour, the satchel.
class ExploreHud {
public:
    /// The run must outlive this.
    ExploreHud(Engine& engine, const LoadoutArt& loadout_art, const Atlas& hero, const Run& run);

    /// Recomputes the displayed values from the run.
    void follow();
    void draw() const;

    const Trip& trip_to_gate() const { return to_gate_; }

private:
    void draw_hero() const;
    void draw_lantern() const;
    void draw_level() const;
    void draw_satchel() const;

    Engine& engine_;
    const LoadoutArt& loadout_art_;
    const Atlas& hero_;
    const Run& run_;
    SharedAtlas hud_;
    Tally tally_;
    Trip to_gate_;
    std::vector<Rumour> rumours_;
};

} // namespace breath
