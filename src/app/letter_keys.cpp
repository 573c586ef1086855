#include "app/letter_keys.hpp"

#include "data/high_scores.hpp"
#include "engine/input/input.hpp"

#include <SDL.h>

namespace breath {

SDL_Event LetterKeys::read(const SDL_Event& event, const Input& input) {
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) {
        return event;
    }
    const SDL_Keysym& key = event.key.keysym;
    const std::optional<Role> role = input.bindings().role_of(Scheme::left_keys, key.scancode);
    const bool is_button = role && (role->action == Action::confirm || role->action == Action::back);
    if (key.sym < SDLK_a || key.sym > SDLK_z || is_button) {
        reset();
        return event;
    }
    const auto letter = static_cast<char>(key.sym);
    if (role && is_direction(role->action)) {
        const Device half{DeviceKind::keyboard, role->scheme == Scheme::left_keys ? keyboard_left : keyboard_right};
        if (half == input.last_device()) {
            steered_ += letter;
            return event;
        }
    }
    const std::string text = (steered_.size() < initials_length ? steered_ : "") + letter;
    reset();
    SDL_Event typed{};
    typed.type = SDL_TEXTINPUT;
    SDL_strlcpy(typed.text.text, text.c_str(), sizeof typed.text.text);
    return typed;
}

} // namespace breath
