#pragma once

#include <optional>
#include <string>

#include "engine/world/stage.hpp"

namespace breath {

class Timeline;
struct Engine;

/// The D100: in its corner of the screen, or in the middle of the arena.
class Die {
public:
    static constexpr Point home{49, 306};

    Die(Engine& engine, Stage& stage, Point place = home, int depth = depths::over_panels);

    /// Adds its tumble to the timeline.
    void perform(Timeline& timeline, int roll);
    /// Shows the die at rest on that number.
    void show(int number);
    /// Tips the die over to that number when it is blown. `direction` is -1 or 1.
    void tip(int number, int direction);
    /// Tosses it out of the top of the screen, from where its next tumble will fall.
    void lift();
    /// The same, at once.
    void remove();

    void draw_shadow(Canvas& canvas, Point camera = {}) const;
    /// Draws the number on top of the die's sprite, which the stage draws.
    void draw_number(Canvas& canvas, Point camera = {}) const;
    /// The number, and the die's name beneath it.
    void draw_face(Canvas& canvas) const;

private:
    Engine& engine_;
    Stage& stage_;
    Point place_;
    SharedAtlas atlas_;
    Entity entity_;
    /// Empty while the die is in the air.
    std::optional<std::string> face_ = "?";
};

} // namespace breath
