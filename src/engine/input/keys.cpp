#include "engine/input/keys.hpp"

#include <SDL.h>

#include <utility>

namespace breath {
namespace {

constexpr std::array typing_keys{
    std::pair{SDL_SCANCODE_RETURN, Action::confirm}, std::pair{SDL_SCANCODE_KP_ENTER, Action::confirm},
    std::pair{SDL_SCANCODE_ESCAPE, Action::back}, std::pair{SDL_SCANCODE_BACKSPACE, Action::erase},
    std::pair{SDL_SCANCODE_DELETE, Action::erase}};

/// A keypad key with no binding of its own acts as its equivalent on the main keyboard.
constexpr std::array keypad_equivalents{
    std::pair{SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_RETURN}, std::pair{SDL_SCANCODE_KP_8, SDL_SCANCODE_UP},
    std::pair{SDL_SCANCODE_KP_2, SDL_SCANCODE_DOWN}, std::pair{SDL_SCANCODE_KP_4, SDL_SCANCODE_LEFT},
    std::pair{SDL_SCANCODE_KP_6, SDL_SCANCODE_RIGHT}};

constexpr std::array chord_keys{std::pair{SDL_SCANCODE_LCTRL, KMOD_LCTRL}, std::pair{SDL_SCANCODE_RCTRL, KMOD_RCTRL},
                                std::pair{SDL_SCANCODE_LALT, KMOD_LALT}, std::pair{SDL_SCANCODE_RALT, KMOD_RALT}};

} // namespace

bool is_text_key(int scancode) {
    const bool edits = scancode >= SDL_SCANCODE_RETURN && scancode <= SDL_SCANCODE_TAB;
    const bool function_or_cursor = scancode >= SDL_SCANCODE_F1 && scancode <= SDL_SCANCODE_UP;
    return !edits && !function_or_cursor && scancode != SDL_SCANCODE_KP_ENTER;
}

std::optional<Press> key_press(const Bindings& bindings, int scancode, bool typing) {
    for (const auto& [key, action] : typing_keys) {
        if (typing && key == scancode) {
            return Press{action, Device{}};
        }
    }
    std::optional<Role> role = bindings.role_of(Scheme::left_keys, scancode);
    for (const auto& [keypad_key, equivalent] : keypad_equivalents) {
        if (!role && keypad_key == scancode) {
            role = bindings.role_of(Scheme::left_keys, equivalent);
        }
    }
    // While typing on a pad, these two actions are space and shift. A keyboard has its own keys for those.
    const bool pad_shortcut = role && (role->action == Action::skip || role->action == Action::decrease);
    if (!role || (typing && (is_text_key(scancode) || pad_shortcut))) {
        return std::nullopt;
    }
    return Press{role->action,
                 {DeviceKind::keyboard, role->scheme == Scheme::left_keys ? keyboard_left : keyboard_right}};
}

std::optional<int> typing_key(Action action) {
    for (const auto& [key, fixed] : typing_keys) {
        if (fixed == action) {
            return key;
        }
    }
    return std::nullopt;
}

unsigned free_modifiers(const Bindings& bindings, unsigned held) {
    for (const auto& [key, modifier] : chord_keys) {
        if (bindings.role_of(Scheme::left_keys, key)) {
            held &= ~static_cast<unsigned>(modifier);
        }
    }
    return held;
}

} // namespace breath
