#include "engine/graphics/cocoa.hpp"

#ifdef __APPLE__
#include <SDL.h>
#include <SDL_syswm.h>

// The Objective-C runtime is declared here, so that this file compiles without Apple's SDK.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void* objc_getClass(const char* name);
void* sel_registerName(const char* name);
void objc_msgSend();
}
// NOLINTEND(readability-identifier-naming)
#endif

namespace breath::cocoa {

std::uintptr_t presentation_options(std::uintptr_t current, bool locked) {
    constexpr std::uintptr_t hide_dock = 1U << 1;
    constexpr std::uintptr_t hide_menu_bar = 1U << 3;
    constexpr std::uintptr_t disable_apple_menu = 1U << 4;
    constexpr std::uintptr_t disable_process_switching = 1U << 5;
    constexpr std::uintptr_t disable_force_quit = 1U << 6;
    constexpr std::uintptr_t disable_hide_application = 1U << 8;
    constexpr std::uintptr_t full_screen = 1U << 10;
    // AppKit throws on a mix that it does not allow, such as hiding and auto-hiding the Dock, so only one bit is kept.
    const std::uintptr_t kept = current & full_screen;
    if (!locked) {
        return kept != 0 ? kept | hide_dock | hide_menu_bar : 0;
    }
    return kept | hide_dock | hide_menu_bar | disable_apple_menu | disable_process_switching | disable_force_quit |
           disable_hide_application;
}

#ifdef __APPLE__
namespace {

/// On arm64, objc_msgSend must be called through a pointer of the method's own type.
template <typename Result, typename... Arguments>
Result send(void* receiver, const char* selector, Arguments... arguments) {
    const auto method = reinterpret_cast<Result (*)(void*, void*, Arguments...)>(&objc_msgSend);
    return method(receiver, sel_registerName(selector), arguments...);
}

/// Null under any other driver, such as the tests'.
void* native_window(SDL_Window& window) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    const bool found = SDL_GetWindowWMInfo(&window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_COCOA;
    return found ? info.info.cocoa.window : nullptr;
}

} // namespace

void lock_presentation(SDL_Window& window, bool locked) {
    if (native_window(window) == nullptr) {
        return;
    }
    void* application = send<void*>(objc_getClass("NSApplication"), "sharedApplication");
    const auto current = send<std::uintptr_t>(application, "presentationOptions");
    if (const std::uintptr_t wanted = presentation_options(current, locked); wanted != current) {
        send<void>(application, "setPresentationOptions:", wanted);
    }
}

bool is_fullscreen(SDL_Window& window) {
    constexpr std::uintptr_t full_screen_style = 1U << 14;
    void* native = native_window(window);
    return native != nullptr && (send<std::uintptr_t>(native, "styleMask") & full_screen_style) != 0;
}

void leave_fullscreen(SDL_Window& window) {
    if (is_fullscreen(window)) {
        send<void>(native_window(window), "toggleFullScreen:", static_cast<void*>(nullptr));
    }
}
#else
void lock_presentation(SDL_Window& /*window*/, bool /*locked*/) {}

bool is_fullscreen(SDL_Window& /*window*/) {
    return false;
}

void leave_fullscreen(SDL_Window& /*window*/) {}
#endif

} // namespace breath::cocoa
