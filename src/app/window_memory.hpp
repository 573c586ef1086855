#pragma once

#include "engine/graphics/placement.hpp"

#include <optional>

namespace breath {

class SettingsStore;
class Window;
struct Settings;

Placement stored_placement(const Settings& settings);

/// Saves what the player does to the window: its display, place, size and state.
class WindowMemory {
public:
    WindowMemory(Window& window, SettingsStore& settings_store) : window_(window), settings_store_(settings_store) {}

    /// A drag brings many changes, so saving waits until they stop.
    void note_change();
    void update(double seconds);
    /// Saves a change that is still waiting.
    void flush();

private:
    Window& window_;
    SettingsStore& settings_store_;
    std::optional<double> seconds_to_save_;
};

} // namespace breath
