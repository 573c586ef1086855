#pragma once

#include "app/host_chord.hpp"

namespace breath {

struct Engine;

/// While it is locked, keeps visitors inside the game, filters their text and listens for the host's chord.
class KioskGuard {
public:
    explicit KioskGuard(Engine& engine) : engine_(engine) {}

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
    Engine& engine_;
    HostChord chord_;
    bool locked_ = false;
};

} // namespace breath
