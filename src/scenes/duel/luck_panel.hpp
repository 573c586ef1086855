#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/world/stage.hpp"
#include "rules/duel.hpp"

#include <optional>

namespace breath {

class Timeline;
struct Engine;

/// The D100, and the luck track that says what its number is worth.
class LuckPanel {
public:
    LuckPanel(Engine& engine, Stage& stage, const Atlas& effects);

    /// Adds to the timeline the die's tumble and the marker's run.
    void perform(Timeline& timeline, const Round& round);
    void show(const Round& round);
    void draw_track(Canvas& canvas) const;
    /// Goes over the die, which the stage draws.
    void draw_die_face(Canvas& canvas) const;

private:
    void toss();
    void land(int roll);
    void move_marker(double roll);

    Engine& engine_;
    Stage& stage_;
    const Atlas& effects_;
    SharedAtlas die_atlas_;
    SharedAtlas hud_;
    Entity die_;
    /// Nothing while the die is in the air.
    std::optional<std::string> face_ = "?";
    double marker_ = 0;
    std::optional<Band> lit_;
};

} // namespace breath
