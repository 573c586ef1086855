#pragma once

#include "engine/world/stage.hpp"
#include "journey/run.hpp"
#include "scenes/common/gear_art.hpp"

namespace breath {

/// What waits on the map, on stage: each thing appears as the fog lifts from it, and goes when it is spent.
class ObjectViews {
public:
    /// `objects` is the atlas map_things.
    ObjectViews(Engine& engine, Stage& stage, const Atlas& objects, const GearArt& gear, const Run& run);

    /// Brings the stage in line with the run.
    void follow(const Run& run);
    /// Creatures that have arrived stand still.
    void settle();
    /// Over the fog: what each item would add, who can be met, and who gives chase.
    void draw_signs(Canvas& canvas, const Run& run, Point camera) const;

private:
    struct Figure {
        std::vector<Entity> entities;
        /// The thing as it was when last shown.
        std::optional<MapObject> shown;
        SharedAtlas creature;
        int gain = 0;
        bool chasing = false;
    };

    void put_up(Figure& view, const MapObject& object);

    Engine& engine_;
    Stage& stage_;
    const Atlas& objects_;
    const GearArt& gear_;
    std::vector<Figure> views_;
};

/// The clip of map_things that shows an encounter.
std::string figure_of(const Encounter& encounter);

} // namespace breath
