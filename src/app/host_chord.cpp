#include "app/host_chord.hpp"

#include <SDL.h>

namespace breath {
namespace {

constexpr double hold_seconds = 3;

} // namespace

void HostChord::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) {
        down_.insert(event.key.keysym.scancode);
    } else if (event.type == SDL_KEYUP) {
        down_.erase(event.key.keysym.scancode);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        down_.clear();
    }
}

bool HostChord::advance(double seconds) {
    // These three and no other, so that leaning on the keyboard does not trigger it.
    const bool held = down_.size() == 3 && either(SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL) &&
                      either(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT) &&
                      either(SDL_SCANCODE_H, SDL_GetScancodeFromKey(SDLK_h));
    const bool was_short = seconds_held_ < hold_seconds;
    seconds_held_ = held ? seconds_held_ + seconds : 0;
    return was_short && seconds_held_ >= hold_seconds;
}

bool HostChord::shortcut_key_held() const {
    return either(SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL) || either(SDL_SCANCODE_LGUI, SDL_SCANCODE_RGUI);
}

} // namespace breath
