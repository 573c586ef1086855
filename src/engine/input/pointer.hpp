#pragma once

#include "engine/geometry.hpp"

#include <optional>

namespace breath {

/// Tells real mouse movement apart from the motion that systems report when a window appears, moves or is resized under
/// a still pointer. Hides the pointer while it is not in use.
class Pointer {
public:
    /// Returns whether the player moved the pointer to `at`. `window` is the window's bounds on the desktop.
    bool note_motion(Point at, const Rect& window);
    /// The pointer has entered the window, because either the pointer or the window moved.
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
