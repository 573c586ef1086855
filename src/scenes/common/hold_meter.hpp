#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/input/event.hpp"

#include <optional>

namespace breath {

struct Engine;

/// A bar that fills while one device holds confirm. It counts the press's repeats, so the game's speed has no effect.
class HoldMeter {
public:
    /// About 12 repeats make a second.
    HoldMeter(Engine& engine, int repeats_needed);

    /// Returns whether the bar is full. A new press starts it again.
    bool handle(const InputEvent& event);
    /// Empties the bar once the button is let go.
    void update();
    void draw(Point top_centre) const;

private:
    Engine& engine_;
    SharedAtlas hud_;
    int repeats_needed_;
    std::optional<Device> holder_;
    int repeats_ = 0;
};

} // namespace breath
