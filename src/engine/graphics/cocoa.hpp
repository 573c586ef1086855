#pragma once

#include <cstdint>

struct SDL_Window;

// What SDL does not do on macOS. Elsewhere, the calls that take a window do nothing.
namespace breath::cocoa {

/// The NSApplicationPresentationOptions that lock a kiosk, or unlock it, given those in force.
std::uintptr_t presentation_options(std::uintptr_t current, bool locked);

/// Blocks Cmd+Tab, Cmd+H, Force Quit, the Dock and the menu bar, which SDL's keyboard grab does not.
void lock_presentation(SDL_Window& window, bool locked);

/// True also after the green button, which sets no flag of SDL's.
bool is_fullscreen(SDL_Window& window);
void leave_fullscreen(SDL_Window& window);

} // namespace breath::cocoa
