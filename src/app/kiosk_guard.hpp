#pragma once

#include "app/host_chord.hpp"

namespace breath {

class Window;

/// While it is locked, keeps visitors inside the game and listens for the host's chord.
class KioskGuard {
public:
    explicit KioskGuard(Window& window) : window_(window) {}

    bool locked() const { return locked_; }
    void set_locked(bool locked);

    /// Must see every event. Returns true for one that would let a visitor out of the game, or reach the host's files
    /// or clipboard, and frees what that event owns.
    bool blocks(const SDL_Event& event);
    /// Returns true once, when the host has held the chord for long enough.
    bool host_menu_requested(double seconds) { return chord_.advance(seconds) && locked_; }
    /// Whether Ctrl or the system's key is down.
    bool shortcut_key_held() const { return chord_.shortcut_key_held(); }

private:
    Window& window_;
    HostChord chord_;
    bool locked_ = false;
};

} // namespace breath
