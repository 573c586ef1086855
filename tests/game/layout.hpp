#pragma once

#include "game/test_session.hpp"

namespace breath {

struct Tolerance {
    bool may_cut = false;
    /// Words that float over an arena or a map pass over others, and off the edge.
    bool may_float = false;
};

/// The text of the topmost scene that is cut, off the canvas, over other text, or out of the box that it is drawn on.
Lines layout_faults(TestSession& session, Tolerance tolerance = {});

/// The same for whatever `draw` puts on the canvas.
Lines layout_faults(Canvas& canvas, const std::function<void()>& draw, Tolerance tolerance = {});

} // namespace breath
