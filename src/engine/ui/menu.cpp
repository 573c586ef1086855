#include "engine/ui/menu.hpp"

#include "engine/engine.hpp"
#include "engine/ui/navigation.hpp"

#include <utility>

namespace breath {
namespace {

/// A number speeds up the longer its button is held.
int stride(const Control& control, int repeats) {
    if (control.look != Look::number || repeats < 15) {
        return 1;
    }
    return repeats < 35 ? 10 : 100;
}

} // namespace

void Menu::set_controls(std::vector<Control> controls) {
    if (!wanted_focus_ && !controls_.empty()) {
        wanted_focus_ = controls_[focus_].area.centre();
    }
    controls_ = std::move(controls);
    const auto wanted = std::exchange(wanted_focus_, std::nullopt);
    focus_ = wanted && !controls_.empty() ? closest(areas(), *wanted) : 0;
}

std::vector<ShownControl> Menu::shown_controls() const {
    std::vector<ShownControl> all;
    all.reserve(controls_.size());
    for (const Control& control : controls_) {
        all.push_back(as_shown(control, &control == focused()));
    }
    return all;
}

void Menu::handle(const InputEvent& event) {
    if (controls_.empty()) {
        return;
    }
    if (const auto* pressed = std::get_if<Press>(&event)) {
        press(*pressed);
    } else if (const auto* moved = std::get_if<PointerMove>(&event)) {
        point_at(moved->at);
    } else if (const auto* clicked = std::get_if<Click>(&event)) {
        click(clicked->at);
    }
}

void Menu::draw() const {
    if (engine_.canvas.for_audience()) {
        return;
    }
    for (const Control& control : controls_) {
        if (&control != focused()) {
            draw_control(engine_, control, false);
        }
    }
    // Last, because its ring reaches over its neighbours.
    if (const Control* control = focused()) {
        draw_control(engine_, *control, true);
    }
}

void Menu::press(const Press& press) {
    const Control& control = controls_[focus_];
    const bool sideways = press.action == Action::left || press.action == Action::right;
    if (press.action == Action::decrease || press.action == Action::increase ||
        (sideways && control.adjusts_sideways())) {
        const int sign = press.action == Action::decrease || press.action == Action::left ? -1 : 1;
        if (press.repeats == 0 || control.look == Look::number || control.look == Look::slider) {
            adjust(sign * stride(control, press.repeats));
        }
    } else if (is_direction(press.action)) {
        move_focus(neighbour(areas(), focus_, press.action));
    } else if (is_press(press, Action::confirm)) {
        confirm();
    } else if (press.action == Action::confirm && press.device.kind == DeviceKind::mouse &&
               control.look == Look::number && control.step_at(clicked_at_) != 0) {
        adjust(control.step_at(clicked_at_) * stride(control, press.repeats));
    }
}

void Menu::click(Point at) {
    clicked_at_ = at;
    if (!point_at(at)) {
        return;
    }
    if (const int step = controls_[focus_].step_at(at); step != 0) {
        adjust(step);
    } else {
        confirm();
    }
}

bool Menu::point_at(Point at) {
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        if (controls_[index].area.contains(at) || controls_[index].picture.contains(at)) {
            move_focus(index);
            return true;
        }
    }
    return false;
}

void Menu::move_focus(std::size_t to) {
    if (std::exchange(focus_, to) != to) {
        engine_.audio.play("move");
    }
}

void Menu::confirm() {
    const Control& control = controls_[focus_];
    if (control.on_confirm) {
        engine_.audio.play("confirm");
        control.on_confirm();
    } else if (control.look != Look::slider) {
        adjust(1);
    }
}

void Menu::adjust(int step) {
    if (const Control& control = controls_[focus_]; control.on_adjust) {
        control.on_adjust(step);
        engine_.audio.play("move");
    }
}

std::vector<Rect> Menu::areas() const {
    std::vector<Rect> all;
    all.reserve(controls_.size());
    for (const Control& control : controls_) {
        all.push_back(control.area);
    }
    return all;
}

} // namespace breath
