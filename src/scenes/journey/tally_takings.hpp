#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "journey/run.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// What a level pays besides the flask: the embers of the stones lit twice, the bonus embers and an elite's charm.
class TallyTakings {
public:
    TallyTakings(Engine& engine, const LoadoutArt& art, const Run& run);

    /// Adds to the timeline an ember that flies from each of those stones.
    void perform(Timeline& timeline, Stage& stage, const Atlas& effects);
    /// Shows the end state at once.
    void complete(Stage& stage);
    void draw() const;
    /// The elite's charm, if there is one, at that corner. Returns its height.
    int draw_charm(Point corner, int width) const;

private:
    void land(Stage& stage, const Atlas& effects);

    Engine& engine_;
    const LoadoutArt& art_;
    const Run& run_;
    /// Empty before embers are known.
    std::vector<int> ember_stones_;
    /// The embers that have left their stones, in order. Those that have landed are no longer on the stage.
    std::vector<Entity> embers_;
    std::size_t landed_ = 0;
    bool is_complete_ = false;
};

} // namespace breath
