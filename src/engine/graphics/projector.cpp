#include "engine/graphics/projector.hpp"

#include <SDL.h>

namespace breath {
namespace {

/// 0 for an event of no window, such as a pad's or a script's.
Uint32 window_id_of(const SDL_Event& event) {
    switch (event.type) {
    case SDL_WINDOWEVENT:
        return event.window.windowID;
    case SDL_KEYDOWN:
        return event.key.windowID;
    case SDL_MOUSEMOTION:
        return event.motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
        return event.button.windowID;
    case SDL_MOUSEWHEEL:
        return event.wheel.windowID;
    default:
        return 0;
    }
}

bool is_window_change(const SDL_Event& event, SDL_WindowEventID change) {
    return event.type == SDL_WINDOWEVENT && event.window.event == change;
}

bool toggles_fullscreen(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) {
        return event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT && event.button.clicks == 2;
    }
    const SDL_Keysym& key = event.key.keysym;
    const bool alt_enter = key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0;
    return event.key.repeat == 0 && (key.scancode == SDL_SCANCODE_F11 || alt_enter);
}

} // namespace

void Projector::open(const std::string& title) {
    window_.emplace(title, icon_, projector_placement(display_names(), SDL_GetWindowDisplayIndex(host_.native())));
    // If both windows waited for their displays, each would get half of the frames.
    host_.presenter().set_vsync(false);
    if (window_->placement().fullscreen) {
        SDL_RaiseWindow(host_.native());
    }
}

void Projector::close() {
    if (window_) {
        window_.reset();
        host_.presenter().set_vsync(true);
        SDL_RaiseWindow(host_.native());
    }
}

bool Projector::handle(const SDL_Event& event) {
    // Not by the projector's own id, because its last events arrive after it has closed.
    if (const Uint32 id = window_id_of(event); id != 0 && id != SDL_GetWindowID(host_.native())) {
        return handle_own(event);
    }
    if (!window_) {
        return false;
    }
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        window_->presenter().recover();
    } else if (event.type == SDL_DISPLAYEVENT && SDL_GetNumVideoDisplays() < 2) {
        // The projector was unplugged, and its window would now cover the host's.
        window_->set_fullscreen(false);
    }
    // Minimising the host's window would let the screen saver in.
    return is_window_change(event, SDL_WINDOWEVENT_MINIMIZED);
}

bool Projector::handle_own(const SDL_Event& event) {
    if (is_window_change(event, SDL_WINDOWEVENT_CLOSE)) {
        close();
    } else if (window_ && toggles_fullscreen(event)) {
        window_->set_fullscreen(!window_->fullscreen());
        return true;
    }
    return event.type != SDL_KEYDOWN && !is_window_change(event, SDL_WINDOWEVENT_FOCUS_GAINED) &&
           !is_window_change(event, SDL_WINDOWEVENT_FOCUS_LOST);
}

} // namespace breath
