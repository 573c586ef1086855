#pragma once

#include "base/action.hpp"
#include "base/device.hpp"
#include "engine/geometry.hpp"

#include <string>
#include <variant>

namespace breath {

struct Press {
    Action action;
    Device device;
    /// How many times this press has auto-repeated while held.
    int repeats = 0;
};

struct PointerMove {
    Point at;
};

struct Click {
    Point at;
    /// The second half of a double click.
    bool is_second = false;
};

/// A turn of the mouse wheel, or a page key. Positive is down the page.
struct Scroll {
    int rows;
};

struct TypedText {
    std::string text;
};

struct DroppedFile {
    std::string path;
};

struct PadLost {};

struct FullscreenShortcut {};

/// The key or button that `Input::listen_for` was waiting for.
struct ControlCaptured {
    int control;
};

/// The only device input that scenes receive.
using InputEvent = std::variant<Press, PointerMove, Click, Scroll, TypedText, DroppedFile, PadLost, FullscreenShortcut,
                                ControlCaptured>;

/// Whether the event is a press of that action, and not a repeat.
inline bool is_press(const InputEvent& event, Action action) {
    const auto* press = std::get_if<Press>(&event);
    return press != nullptr && press->action == action && press->repeats == 0;
}

} // namespace breath
