#include "app/kiosk_filter.hpp"

#include <SDL.h>

namespace breath {

bool turn_away(const SDL_Event& event, bool commanding) {
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        SDL_free(event.drop.file);
        return true;
    }
    // A shutdown and a signal also arrive as SDL_QUIT, and those must get through. Cmd+Q on a Mac must not.
    return (event.type == SDL_QUIT && commanding) ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) ||
           (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_v &&
            (commanding || (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0));
}

} // namespace breath
