#include "app/letter_keys.hpp"

#include "base/bindings.hpp"

#include <SDL.h>

namespace breath {

std::optional<SDL_Event> as_typed_letter(const SDL_Event& event, const Bindings& bindings) {
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) {
        return std::nullopt;
    }
    const SDL_Keysym& key = event.key.keysym;
    const std::optional<Role> role = bindings.role_of(Scheme::left_keys, key.scancode);
    if (key.sym < SDLK_a || key.sym > SDLK_z || (role && role->action == Action::confirm)) {
        return std::nullopt;
    }
    SDL_Event typed{};
    typed.type = SDL_TEXTINPUT;
    typed.text.text[0] = static_cast<char>(key.sym);
    return typed;
}

} // namespace breath
