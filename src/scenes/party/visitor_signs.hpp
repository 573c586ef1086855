#pragma once

#include "engine/graphics/atlas.hpp"

namespace breath {

struct Engine;

/// The signs that go over whatever scene is being played.
class VisitorSigns {
public:
    explicit VisitorSigns(Engine& engine);

    /// The seconds left of a turn. It has words too if `explained`, and is then too wide to stay for long.
    void draw_time_left(double seconds, bool explained) const;
    /// Says that the guide is making a duel's moves.
    void draw_guide_plays() const;

private:
    Engine& engine_;
    SharedAtlas art_;
};

} // namespace breath
