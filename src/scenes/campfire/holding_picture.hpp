#pragma once

#include "engine/world/stage.hpp"

#include <string_view>

namespace breath {

struct Engine;

/// What the projector shows while no scene is for the audience: the fire, under the event's title.
class HoldingPicture {
public:
    explicit HoldingPicture(Engine& engine);

    void update(double seconds) { stage_.advance(seconds); }
    /// With no title, it shows the game's name.
    void draw(std::string_view title) const;

private:
    Engine& engine_;
    SharedAtlas effects_;
    Stage stage_;
};

} // namespace breath
