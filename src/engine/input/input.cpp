#include "engine/input/input.hpp"

#include "base/control_names.hpp"
#include "engine/graphics/window.hpp"
#include "engine/input/keys.hpp"
#include "engine/sdl_handle.hpp"

#include <SDL.h>

#include <algorithm>
#include <limits>

namespace breath {
namespace {

constexpr double first_repeat_seconds = 0.35;
constexpr double repeat_seconds = 0.075;
constexpr double never = std::numeric_limits<double>::infinity();
constexpr int rows_per_page = 8;
constexpr int stick_control = -1;
constexpr Device mouse{DeviceKind::mouse, 0};
constexpr double pull_to_press = 0.6;
constexpr double pull_to_keep = 0.4;
constexpr std::array hat_sides{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};

static_assert(SDL_CONTROLLER_BUTTON_TOUCHPAD + 1 == left_trigger);

} // namespace

Input::Input(const Window& window, const Comfort& comfort) : window_(window), pads_(comfort) {
    pads_.open_all();
    if (pads_.connected(0)) {
        last_device_ = {DeviceKind::pad, 0};
    }
}

std::optional<InputEvent> Input::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_MOUSEMOTION:
        return mouse_moved(event);
    case SDL_MOUSEBUTTONDOWN:
        return mouse_down(event);
    case SDL_MOUSEBUTTONUP:
        release(mouse, event.button.button);
        break;
    case SDL_JOYDEVICEADDED:
        pads_.open(event.jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        return pad_removed(event.jdevice.which);
    case SDL_DROPFILE:
        return DroppedFile{take_string(event.drop.file)};
    case SDL_DROPTEXT:
        return TypedText{take_string(event.drop.file)};
    case SDL_WINDOWEVENT:
        window_changed(event);
        break;
    default:
        return focused_ ? translate_input(event) : std::nullopt;
    }
    return std::nullopt;
}

void Input::window_changed(const SDL_Event& event) {
    const Uint8 change = event.window.event;
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_FOCUS_GAINED) {
        set_focused(change == SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (change == SDL_WINDOWEVENT_ENTER) {
        pointer_.note_entry();
    } else if (change == SDL_WINDOWEVENT_SIZE_CHANGED && typing_) {
        place_input_method();
    }
}

void Input::update(double seconds) {
    if (std::any_of(holds_.begin(), holds_.end(), [](const Hold& down) { return down.press.device == mouse; })) {
        pointer_.show();
    }
    pointer_.update(seconds, window_.bounds());
}

void Input::set_focused(bool focused) {
    focused_ = focused;
    if (!focused) {
        holds_.clear();
        pad_controls_down_.clear();
        opening_key_down_ = false;
    }
}

std::optional<InputEvent> Input::translate_input(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        return key_down(event);
    case SDL_KEYUP:
        opening_key_down_ = false;
        release({DeviceKind::keyboard, keyboard_left}, event.key.keysym.scancode);
        release({DeviceKind::keyboard, keyboard_right}, event.key.keysym.scancode);
        return std::nullopt;
    case SDL_TEXTINPUT:
        last_device_ = {};
        return opening_key_down_ ? std::nullopt : std::optional<InputEvent>{TypedText{event.text.text}};
    case SDL_MOUSEWHEEL:
        pointer_.show();
        return Scroll{-event.wheel.y};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        return from_pad(event);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
    case SDL_JOYHATMOTION:
    case SDL_JOYAXISMOTION:
        return from_joystick(event);
    default:
        return std::nullopt;
    }
}

std::vector<Press> Input::repeats(double seconds) {
    std::vector<Press> due;
    for (Hold& down : holds_) {
        down.seconds_to_repeat -= seconds;
        if (down.seconds_to_repeat <= 0) {
            down.seconds_to_repeat += repeat_seconds;
            ++down.press.repeats;
            due.push_back(down.press);
        }
    }
    return due;
}

void Input::stop_repeats() {
    for (Hold& down : holds_) {
        down.seconds_to_repeat = never;
    }
}

void Input::set_typing(bool typing) {
    if (typing != typing_) {
        typing_ = typing;
        opening_key_down_ = typing && last_device_.kind == DeviceKind::keyboard && !holds_.empty() &&
                            is_text_key(holds_.back().control);
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
        // Some input methods accept a position only after text input has started.
        if (typing) {
            place_input_method();
        }
    }
}

void Input::set_text_area(const Rect& area) {
    text_area_ = area;
    place_input_method();
}

Rect Input::text_area_in_window() const {
    const Point corner = window_.from_canvas(text_area_.corner());
    const Point size = window_.from_canvas({text_area_.right(), text_area_.bottom()}) - corner;
    return {corner.x, corner.y, size.x, size.y};
}

void Input::place_input_method() const {
    const Rect area = text_area_in_window();
    SDL_Rect rect{area.x, area.y, area.width, area.height};
    SDL_SetTextInputRect(&rect);
}

bool Input::held(Action action) const {
    return std::any_of(holds_.begin(), holds_.end(), [&](const Hold& down) { return down.press.action == action; });
}

std::optional<InputEvent> Input::key_down(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    if (event.key.repeat != 0) {
        return std::nullopt;
    }
    opening_key_down_ = false;
    if (listening_ && is_keyboard(*listening_)) {
        last_device_ = {};
        return ControlCaptured{key.scancode};
    }
    const unsigned modifiers = typing_ ? key.mod : free_modifiers(bindings_, key.mod);
    const bool alt = (modifiers & KMOD_ALT) != 0;
    const bool command = (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (key.scancode == SDL_SCANCODE_F11 || (alt && key.scancode == SDL_SCANCODE_RETURN)) {
        return FullscreenShortcut{};
    }
    if (command && !alt && key.sym == SDLK_v) {
        return TypedText{take_string(SDL_GetClipboardText())};
    }
    if (key.scancode == SDL_SCANCODE_PAGEUP || key.scancode == SDL_SCANCODE_PAGEDOWN) {
        return Scroll{key.scancode == SDL_SCANCODE_PAGEUP ? -rows_per_page : rows_per_page};
    }
    // Chords such as Alt+Tab belong to the system.
    if (const auto press = key_press(bindings_, key.scancode, typing_); press && !alt && !command) {
        return hold(*press, key.scancode);
    }
    return std::nullopt;
}

std::optional<InputEvent> Input::mouse_moved(const SDL_Event& event) {
    const Point at{event.motion.x, event.motion.y};
    const bool scripted = event.motion.which == scripted_mouse;
    if ((scripted || pointer_.note_motion(at, window_.bounds())) && focused_) {
        return PointerMove{scripted ? at : window_.to_canvas(at)};
    }
    return std::nullopt;
}

std::optional<InputEvent> Input::mouse_down(const SDL_Event& event) {
    pointer_.show();
    if (event.button.button == SDL_BUTTON_RIGHT) {
        return hold({Action::back, mouse}, SDL_BUTTON_RIGHT);
    }
    if (event.button.button == SDL_BUTTON_LEFT) {
        hold({Action::confirm, mouse}, SDL_BUTTON_LEFT);
        const Point at{event.button.x, event.button.y};
        return Click{event.button.which == scripted_mouse ? at : window_.to_canvas(at), event.button.clicks == 2};
    }
    return std::nullopt;
}

std::optional<InputEvent> Input::from_pad(const SDL_Event& event) {
    const bool is_axis = event.type == SDL_CONTROLLERAXISMOTION;
    const auto slot = pads_.slot_of(is_axis ? event.caxis.which : event.cbutton.which);
    if (!slot) {
        return std::nullopt;
    }
    if (!is_axis) {
        return pad_control(*slot, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
    }
    if (event.caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return stick_moved(*slot);
    }
    const int trigger = event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger : right_trigger;
    const double needed = pad_controls_down_.contains({*slot, trigger}) ? pull_to_keep : pull_to_press;
    return pad_control(*slot, trigger, event.caxis.value > needed * SDL_JOYSTICK_AXIS_MAX);
}

std::optional<InputEvent> Input::from_joystick(const SDL_Event& event) {
    // All joystick events start with the same fields. SDL also sends them for pads, on top of the pads' own events.
    const auto slot = pads_.slot_of(event.jdevice.which);
    if (!slot || pads_.scheme(*slot) != Scheme::joystick) {
        return std::nullopt;
    }
    if (event.type == SDL_JOYAXISMOTION) {
        pads_.note_axis(*slot, event.jaxis.axis, 1.0 * event.jaxis.value / SDL_JOYSTICK_AXIS_MAX);
        return stick_moved(*slot);
    }
    if (event.type != SDL_JOYHATMOTION) {
        return pad_control(*slot, first_joystick_button + event.jbutton.button, event.type == SDL_JOYBUTTONDOWN);
    }
    std::optional<InputEvent> newest;
    for (int side = 0; side < std::ssize(hat_sides) && event.jhat.hat == 0; ++side) {
        if (auto pressed = pad_control(*slot, side, (event.jhat.value & hat_sides.at(side)) != 0)) {
            newest = std::move(pressed);
        }
    }
    return newest;
}

std::optional<InputEvent> Input::pad_control(int slot, int control, bool down) {
    const Device pad{DeviceKind::pad, slot};
    if (!down) {
        pad_controls_down_.erase({slot, control});
        release(pad, control);
        return std::nullopt;
    }
    if (!pad_controls_down_.emplace(slot, control).second) {
        return std::nullopt;
    }
    if (listening_ == pads_.scheme(slot)) {
        last_device_ = pad;
        return ControlCaptured{control};
    }
    const auto role = bindings_.role_of(pads_.scheme(slot), control);
    const bool already_held = role && std::any_of(holds_.begin(), holds_.end(), [&](const Hold& other) {
                                  return other.press.device == pad && other.press.action == role->action;
                              });
    if (role && !already_held) {
        return hold({role->action, pad}, control);
    }
    return std::nullopt;
}

std::optional<InputEvent> Input::stick_moved(int slot) {
    const Device pad{DeviceKind::pad, slot};
    const auto down = std::find_if(holds_.begin(), holds_.end(), [&](const Hold& other) {
        return other.press.device == pad && other.control == stick_control;
    });
    const auto before = down != holds_.end() ? std::optional{down->press.action} : std::nullopt;
    const auto now = stick_direction(pads_.stick(slot), before);
    // Some joysticks report one stick both as a hat and as axes.
    const bool is_duplicate =
        now && pads_.scheme(slot) == Scheme::joystick && pad_controls_down_.contains({slot, static_cast<int>(*now)});
    if (!now) {
        release(pad, stick_control);
    } else if (now != before && !is_duplicate) {
        return hold({*now, pad}, stick_control);
    }
    return std::nullopt;
}

std::optional<InputEvent> Input::pad_removed(int instance_id) {
    const auto slot = pads_.slot_of(instance_id);
    if (!slot) {
        return std::nullopt;
    }
    const Device pad{DeviceKind::pad, *slot};
    pads_.close(*slot);
    std::erase_if(holds_, [&](const Hold& down) { return down.press.device == pad; });
    std::erase_if(pad_controls_down_, [&](const auto& down) { return down.first == pad.index; });
    if (last_device_ == pad) {
        last_device_ = {};
    }
    return PadLost{};
}

Press Input::hold(const Press& press, int control) {
    release(press.device, control);
    // As on any keyboard, only the newest press of a device repeats.
    for (Hold& down : holds_) {
        if (down.press.device == press.device) {
            down.seconds_to_repeat = never;
        }
    }
    holds_.push_back({press, control, first_repeat_seconds});
    last_device_ = press.device;
    if (press.device != mouse) {
        pointer_.hide();
    }
    return press;
}

void Input::release(Device device, int control) {
    std::erase_if(holds_, [&](const Hold& down) { return down.press.device == device && down.control == control; });
}

} // namespace breath
