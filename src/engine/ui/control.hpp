#pragma once

#include "engine/geometry.hpp"

#include <functional>
#include <string>

namespace breath {

struct Clip;
struct Engine;

enum class Look {
    button,
    /// The button that starts something.
    primary,
    /// One of several pictures to choose from; `level` is 1 for the chosen one.
    pick,
    field,
    /// A field with minus and plus.
    number,
    /// Left and right run through its values.
    choice,
    /// `level` pips out of `slider_pips`.
    slider,
    /// On when `level` is 1.
    toggle,
};

inline constexpr int slider_pips = 10;

/// One element of a menu that can take the focus.
struct Control {
    /// Names it for the tests, whatever its label reads. It is usually the key of that label. The rows of a list may
    /// share one.
    std::string id;
    Look look = Look::button;
    Rect area;
    /// A picture that belongs to the control. The mouse treats it as part of the area.
    Rect picture;
    std::string label;
    std::string value;
    const Clip* icon = nullptr;
    int level = 0;
    /// The string that says what confirming does, for the prompt.
    std::string verb = "prompt.choose";
    std::function<void()> on_confirm;
    std::function<void(int step)> on_adjust;
    /// It is a way out of its screen, so the focus is not on it when the player returns.
    bool is_exit = false;

    bool adjusts_sideways() const { return look == Look::choice || look == Look::slider || look == Look::toggle; }

    /// The part that shows the value, with room for a stepper at each end.
    Rect value_area() const;
    /// By how much a click there adjusts the value, or 0.
    int step_at(Point at) const;
};

/// A control as it is on screen now, for tests and bots that drive the game.
struct ShownControl {
    std::string id;
    Rect area;
    bool focused = false;
    /// Left and right change its value, and do not move the focus.
    bool adjusts_sideways = false;
};

ShownControl as_shown(const Control& control, bool focused);

void draw_control(Engine& engine, const Control& control, bool focused);

} // namespace breath
