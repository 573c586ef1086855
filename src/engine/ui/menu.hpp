#pragma once

#include "engine/input/event.hpp"
#include "engine/ui/control.hpp"

#include <optional>
#include <vector>

namespace breath {

/// A set of controls and the focus among them, operated by directions and confirm or by the mouse.
class Menu {
public:
    explicit Menu(Engine& engine) : engine_(engine) {}

    /// The focus stays where it was on screen. At first it is on the first control.
    void set_controls(std::vector<Control> controls);
    /// Takes effect with the next controls, so that a control can move the focus along with what it moves.
    void focus_near(Point at) { wanted_focus_ = at; }
    const Control* focused() const { return controls_.empty() ? nullptr : &controls_[focus_]; }

    std::size_t focus_index() const { return focus_; }
    std::vector<ShownControl> shown_controls() const;

    void handle(const InputEvent& event);
    void draw() const;

private:
    void press(const Press& press);
    void click(Point at);
    bool point_at(Point at);
    void move_focus(std::size_t to);
    void confirm();
    void adjust(int step);
    std::vector<Rect> areas() const;

    Engine& engine_;
    std::vector<Control> controls_;
    std::size_t focus_ = 0;
    std::optional<Point> wanted_focus_;
    /// A stepper repeats for as long as the click on it is held.
    Point clicked_at_;
};

} // namespace breath
