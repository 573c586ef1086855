#include "app/kiosk_guard.hpp"

#include "engine/engine.hpp"

#include <SDL.h>

namespace breath {

void KioskGuard::set_locked(bool locked) {
    locked_ = locked;
    engine_.window.set_locked(locked);
    engine_.filters_text = locked;
}

bool KioskGuard::blocks(const SDL_Event& event) {
    chord_.handle(event);
    if (!locked_) {
        return false;
    }
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        SDL_free(event.drop.file);
        return true;
    }
    // A shutdown and a signal also arrive as SDL_QUIT, and those must get through. Cmd+Q on a Mac must not.
    return (event.type == SDL_QUIT && shortcut_key_held()) ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) ||
           (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_v &&
            (shortcut_key_held() || (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0));
}

} // namespace breath
