#include "engine/input/bindings.hpp"

#include <SDL.h>

#include <array>

namespace breath {
namespace {

enum class Mode { playing, typing, both };

struct KeyBinding {
    SDL_Scancode scancode;
    Action action;
    int side;
    Mode mode;

    bool applies(bool typing) const { return mode == Mode::both || (mode == Mode::typing) == typing; }
};

struct ButtonBinding {
    SDL_GameControllerButton button;
    Action action;
    std::string_view glyph;
};

// Prompts show the first key that fits.
constexpr std::array key_bindings{
    KeyBinding{SDL_SCANCODE_UP, Action::up, keyboard_right, Mode::playing},
    KeyBinding{SDL_SCANCODE_DOWN, Action::down, keyboard_right, Mode::playing},
    KeyBinding{SDL_SCANCODE_LEFT, Action::left, keyboard_right, Mode::playing},
    KeyBinding{SDL_SCANCODE_RIGHT, Action::right, keyboard_right, Mode::playing},
    KeyBinding{SDL_SCANCODE_RETURN, Action::confirm, keyboard_right, Mode::both},
    KeyBinding{SDL_SCANCODE_KP_ENTER, Action::confirm, keyboard_right, Mode::both},
    KeyBinding{SDL_SCANCODE_W, Action::up, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_S, Action::down, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_A, Action::left, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_D, Action::right, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_SPACE, Action::confirm, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_ESCAPE, Action::back, keyboard_left, Mode::both},
    KeyBinding{SDL_SCANCODE_P, Action::pause, keyboard_right, Mode::playing},
    KeyBinding{SDL_SCANCODE_BACKSPACE, Action::erase, keyboard_right, Mode::typing},
    KeyBinding{SDL_SCANCODE_DELETE, Action::erase, keyboard_right, Mode::typing},
    KeyBinding{SDL_SCANCODE_TAB, Action::skip, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_Q, Action::decrease, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_E, Action::increase, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_KP_MINUS, Action::decrease, keyboard_left, Mode::playing},
    KeyBinding{SDL_SCANCODE_KP_PLUS, Action::increase, keyboard_left, Mode::playing},
};

constexpr std::array button_bindings{
    ButtonBinding{SDL_CONTROLLER_BUTTON_DPAD_UP, Action::up, "pad_dpad"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::down, "pad_dpad"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::left, "pad_dpad_sideways"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::right, "pad_dpad_sideways"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_A, Action::confirm, "pad_a"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_B, Action::back, "pad_b"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_X, Action::erase, "pad_x"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_Y, Action::skip, "pad_y"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_START, Action::pause, "pad_start"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Action::decrease, "pad_lb"},
    ButtonBinding{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::increase, "pad_rb"},
};

} // namespace

std::optional<Press> key_press(int scancode, bool typing) {
    for (const KeyBinding& binding : key_bindings) {
        if (binding.scancode == scancode && binding.applies(typing)) {
            return Press{binding.action, {DeviceKind::keyboard, binding.side}};
        }
    }
    return std::nullopt;
}

std::optional<Action> button_action(int controller_button) {
    for (const ButtonBinding& binding : button_bindings) {
        if (binding.button == controller_button) {
            return binding.action;
        }
    }
    return std::nullopt;
}

std::string key_name(Action action, int keyboard_side, bool typing) {
    const KeyBinding* best = nullptr;
    for (const KeyBinding& binding : key_bindings) {
        const bool better = best == nullptr || (best->side != keyboard_side && binding.side == keyboard_side);
        if (binding.action == action && binding.applies(typing) && better) {
            best = &binding;
        }
    }
    return best != nullptr ? SDL_GetKeyName(SDL_GetKeyFromScancode(best->scancode)) : "";
}

std::string_view button_glyph(Action action) {
    for (const ButtonBinding& binding : button_bindings) {
        if (binding.action == action) {
            return binding.glyph;
        }
    }
    return {};
}

} // namespace breath
