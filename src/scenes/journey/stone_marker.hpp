#pragma once

#include <map>

#include "journey/number_map.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// The marks on a tally's wall: those that the run has, and what each new one would do.
class StoneMarker {
public:
    StoneMarker(Engine& engine, const LoadoutArt& art, const Run& run);

    /// Call after each mark.
    void take_stock();
    /// The stones that can be marked now, in order.
    const std::vector<int>& stones() const { return stones_; }
    /// The one of them that deals most, of those that do not count as marked already.
    int strongest() const;
    Rect area_of(int stone) const;

    void draw_marks() const;
    /// Dims the stones that cannot be marked, and shows on the others how hard each hits.
    void draw_choices() const;
    /// Fills the strip under the wall with that stone's damage, before and after.
    void draw_preview(int stone) const;

private:
    Engine& engine_;
    const LoadoutArt& art_;
    const Run& run_;
    std::vector<int> stones_;
    NumberMap before_;
    std::map<int, NumberMap> after_;
};

} // namespace breath
