#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/world/stage.hpp"
#include "rules/duel.hpp"

#include <optional>

namespace breath {

class Timeline;
struct Engine;

/// The luck track, which says what the die's number is worth.
class LuckPanel {
public:
    LuckPanel(Engine& engine, Stage& stage, const Atlas& effects);

    /// Adds the marker's movement to the timeline.
    void perform(Timeline& timeline, const Round& round);
    void show(const Round& round);
    void dim() { lit_.reset(); }
    void draw(Canvas& canvas) const;

private:
    void move_marker(double roll);

    Engine& engine_;
    Stage& stage_;
    const Atlas& effects_;

    SharedAtlas hud_;

    double marker_ = 0;
    std::optional<Band> lit_;
};

} // namespace breath
