#pragma once

#include "engine/geometry.hpp"

#include <optional>

namespace breath {

/// Tells the player's movements of the mouse from the motion that systems report when a window appears, moves or
/// changes size under a pointer at rest. Hides the pointer while it is not in use.
class Pointer {
public:
    /// Whether motion to that point in the window is the player's. `window` is its place on the desktop.
    bool note_motion(Point at, const Rect& window);
    /// The pointer is now over the window, which may be either one's doing.
    void note_entry() { just_entered_ = true; }
    void update(double seconds, const Rect& window);

    void show();
    void hide();

private:
    void note_window(const Rect& window);

    std::optional<Point> on_desktop_;
    std::optional<Rect> window_;
    double seconds_to_settle_ = 0;
    double seconds_unused_ = 0;
    bool just_entered_ = false;
    bool shown_ = true;
};

} // namespace breath
