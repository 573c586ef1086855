#include "app/input_driver.hpp"

#include "app/game.hpp"
#include "base/text.hpp"
#include "engine/fixed_step.hpp"

#include <SDL.h>

namespace breath {
namespace {

/// Drawing costs far more than a step, so the screen is read only this often.
constexpr double poll_seconds = 0.2;

} // namespace

InputDriver::InputDriver(Game& game) : game_(game) {
    // SDL drops controller events while the window has no focus, which it never has without a display.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    game_.engine().audio.connect();
    step();
}

void InputDriver::wait(double seconds) {
    for (int left = nearest(seconds * steps_per_second); left > 0 && !game_.finished(); --left) {
        step();
    }
}

bool InputDriver::wait_for(std::string_view text, double seconds) {
    for (int polls = nearest(seconds / poll_seconds); !sees(text); --polls) {
        if (polls <= 0 || game_.finished()) {
            return false;
        }
        wait(poll_seconds);
    }
    return true;
}

void InputDriver::set_key(int scancode, bool down) {
    const auto code = static_cast<SDL_Scancode>(scancode);
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym = {.scancode = code, .sym = SDL_GetKeyFromScancode(code)};
    step(&event);
}

void InputDriver::type(std::string_view text) {
    for (const char32_t character : decode_utf8(text)) {
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        SDL_strlcpy(event.text.text, encode_utf8({&character, 1}).c_str(), sizeof event.text.text);
        step(&event);
    }
}

void InputDriver::move_mouse(Point on_canvas) {
    mouse_ = on_canvas;
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .which = scripted_mouse, .x = mouse_.x, .y = mouse_.y};
    step(&event);
}

void InputDriver::set_mouse_button(int button, bool down) {
    SDL_Event event{};
    event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .which = scripted_mouse,
                    .button = static_cast<Uint8>(button),
                    .x = mouse_.x,
                    .y = mouse_.y};
    step(&event);
}

void InputDriver::turn_wheel(int notches) {
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .y = notches};
    step(&event);
}

void InputDriver::drop_file(const std::string& path) {
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())};
    step(&event);
}

void InputDriver::set_focus(bool focused) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT,
                    .event = static_cast<Uint8>(focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST)};
    focused_ = focused;
    step(&event);
}

void InputDriver::plug(int pad, VirtualPad::Model model) {
    if (pads_.try_emplace(pad, pad, model).second) {
        step();
    }
}

void InputDriver::unplug(int pad) {
    pads_.erase(pad);
    step();
}

void InputDriver::set_button(int pad, int button, bool down) {
    plug(pad);
    pads_.at(pad).set_button(button, down);
    step();
}

void InputDriver::tilt_stick(int pad, Vector tilt) {
    plug(pad);
    pads_.at(pad).set_axis(SDL_CONTROLLER_AXIS_LEFTX, tilt.x);
    pads_.at(pad).set_axis(SDL_CONTROLLER_AXIS_LEFTY, tilt.y);
    step();
}

void InputDriver::pull_trigger(int pad, int axis, double pull) {
    plug(pad);
    pads_.at(pad).set_axis(axis, 2 * pull - 1);
    step();
}

void InputDriver::set_hat(int pad, int sides) {
    plug(pad, VirtualPad::Model::joystick);
    pads_.at(pad).set_hat(sides);
    step();
}

std::vector<Caption> InputDriver::captions() {
    std::vector<Caption> seen;
    Canvas& canvas = game_.engine().canvas;
    canvas.text_observer = [&seen](const std::string& text, const Rect& area) { seen.push_back({text, area}); };
    draw_unpainted();
    canvas.text_observer = nullptr;
    return seen;
}

View InputDriver::view() {
    View seen;
    Canvas& canvas = game_.engine().canvas;
    canvas.text_observer = [&seen](const std::string& text, const Rect& area) {
        seen.captions.push_back({text, area});
    };
    canvas.picture_observer = [&seen](const std::string& name, const Rect& area) {
        if (name == "veil") {
            seen = {};
        } else {
            seen.pictures.push_back({name, area});
        }
    };
    draw_unpainted();
    canvas.text_observer = nullptr;
    canvas.picture_observer = nullptr;
    return seen;
}

bool InputDriver::sees(std::string_view text) {
    const std::vector<Caption> seen = captions();
    return std::any_of(seen.begin(), seen.end(),
                       [text](const Caption& caption) { return caption.text.find(text) != std::string::npos; });
}

void InputDriver::draw_unpainted() {
    Canvas& canvas = game_.engine().canvas;
    canvas.paints = false;
    game_.draw();
    canvas.paints = true;
}

void InputDriver::save_screenshot(const std::filesystem::path& file) {
    game_.draw();
    breath::save_screenshot(game_.engine().raster, file);
}

void InputDriver::step(const SDL_Event* event) {
    if (before_step) {
        before_step();
    }
    game_.handle_events();
    // A script plays on when the desktop gives the focus to another window.
    if (focused_) {
        game_.engine().input.set_focused(true);
    }
    if (event != nullptr) {
        game_.handle(*event);
    }
    game_.step();
    if (after_step) {
        after_step();
    }
}

} // namespace breath
