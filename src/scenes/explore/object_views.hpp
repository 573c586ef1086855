#pragma once

#include "engine/world/stage.hpp"
#include "journey/run.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// The map objects' sprites. Each appears when its cell is revealed, and is removed when it is spent.
class ObjectViews {
public:
    /// `objects` is the atlas map_things.
    ObjectViews(Engine& engine, Stage& stage, const Atlas& objects, const LoadoutArt& loadout_art, const Run& run);

    /// Updates the sprites to match the run.
    void follow(const Run& run);
    /// Switches creatures that have finished moving to their idle clip.
    void settle();
    /// Drawn over the fog: each item's tally gain, and markers on encounters and chasing creatures.
    void draw_signs(Canvas& canvas, const Run& run, Point camera) const;

private:
    struct View {
        std::vector<Entity> entities;
        /// The map object as it was when last shown.
        std::optional<MapObject> shown;
        SharedAtlas creature;
        int gain = 0;
        bool chasing = false;
    };

    void add_entities(View& view, const MapObject& object);

    Engine& engine_;
    Stage& stage_;
    const Atlas& objects_;
    const LoadoutArt& loadout_art_;
    std::vector<View> views_;
};

/// The clip of map_things that shows an encounter.
std::string encounter_clip(const Encounter& encounter);

} // namespace breath
