#include "scenes/common/pace_bar.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"

namespace breath {
namespace {

constexpr Rect bar{6, 64, 112, 19};
constexpr int pace_button_width = 24;

} // namespace

PaceBar::PaceBar(Engine& engine, ShowPace& pace, std::function<void()> preview, Point moved_by)
    : engine_(engine), pace_(pace), preview_(std::move(preview)), icons_(engine.atlases.load("camp_hud")),
      moved_by_(moved_by) {}

bool PaceBar::handle(const InputEvent& event) {
    if (const auto* pressed = std::get_if<Press>(&event)) {
        return pressed->repeats == 0 && press(pressed->action);
    }
    const auto* click = std::get_if<Click>(&event);
    if (click == nullptr) {
        return false;
    }
    for (const Control& control : buttons()) {
        if (control.area.contains(click->at)) {
            control.on_adjust ? control.on_adjust(control.step_at(click->at)) : control.on_confirm();
            engine_.audio.play("move");
            return true;
        }
    }
    return press(Action::confirm);
}

bool PaceBar::press(Action action) {
    if (action == Action::up) {
        pace_.toggle();
    } else if (action == Action::down || (action == Action::confirm && pace_.paused())) {
        pace_.step();
    } else if (offers_preview() && (action == Action::decrease || action == Action::increase)) {
        preview_();
    } else if (action == Action::left || action == Action::decrease) {
        pace_.change_speed(-1);
    } else if (action == Action::right || action == Action::increase) {
        pace_.change_speed(1);
    } else {
        return false;
    }
    engine_.audio.play("move");
    return true;
}

bool PaceBar::offers_preview() const {
    return preview_ && engine_.projector.is_open();
}

void PaceBar::draw() const {
    if (engine_.canvas.for_audience()) {
        return;
    }
    for (const Control& control : buttons()) {
        draw_control(engine_, control, false);
    }
    if (pace_.paused() || pace_.stepping()) {
        draw_tag(engine_, engine_.strings(pace_.paused() ? "camp.paused" : "camp.stepping"),
                 moved_by_ + Point{bar.centre().x, bar.bottom() + 2}, styles::heading, bar.width);
    }
}

std::vector<Prompt> PaceBar::prompts() const {
    const Strings& say = engine_.strings;
    const Prompt confirm{{Action::confirm}, say(pace_.paused() ? "camp.step" : "prompt.hurry")};
    if (engine_.input.last_device().kind == DeviceKind::mouse) {
        return {confirm};
    }
    std::vector<Prompt> row{
        confirm,
        {.actions = {Action::up}, .text = say(pace_.paused() ? "camp.play_on" : "prompt.pause"), .one_way = true}};
    if (!pace_.paused()) {
        row.push_back({.actions = {Action::down}, .text = say("camp.step"), .one_way = true});
    }
    row.push_back({{Action::left}, say("camp.speed")});
    if (offers_preview()) {
        row.push_back({{Action::increase}, say("show.peek")});
    }
    return row;
}

std::vector<Control> PaceBar::buttons() const {
    Row row{bar.moved(moved_by_)};
    std::vector<Control> all{{.id = "pace-pause",
                              .area = row.next(pace_button_width),
                              .icon = &icons_->clip(pace_.paused() ? "icon_play" : "icon_pause"),
                              .on_confirm = [this] { pace_.toggle(); }},
                             {.id = "pace-step",
                              .area = row.next(pace_button_width),
                              .icon = &icons_->clip("icon_step"),
                              .on_confirm = [this] { pace_.step(); }},
                             {.id = "pace-speed",
                              .look = Look::choice,
                              .area = row.rest(),
                              .value = std::string{pace_.speed_label()},
                              .on_adjust = [this](int step) { pace_.change_speed(step); }}};
    if (offers_preview()) {
        all.push_back({.id = "show.peek",
                       .area = {bar.right() + 2, bar.y, pace_button_width, bar.height},
                       .icon = &engine_.kit("icon_eye"),
                       .on_confirm = preview_});
    }
    return all;
}

} // namespace breath
