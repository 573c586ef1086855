#include "app/window_memory.hpp"

#include "engine/graphics/window.hpp"
#include "session/settings_store.hpp"

namespace breath {
namespace {

constexpr double save_delay_seconds = 0.5;

} // namespace

Placement stored_placement(const Settings& settings) {
    Placement placement{settings.fullscreen, settings.maximised, settings.display, settings.display_index};
    if (const auto& window = settings.window) {
        placement.bounds = {window->x, window->y, window->width, window->height};
    }
    return placement;
}

void WindowMemory::note_change() {
    seconds_to_save_ = save_delay_seconds;
}

void WindowMemory::update(double seconds) {
    if (seconds_to_save_) {
        *seconds_to_save_ -= seconds;
        if (*seconds_to_save_ <= 0) {
            flush();
        }
    }
}

void WindowMemory::flush() {
    if (!seconds_to_save_) {
        return;
    }
    seconds_to_save_.reset();
    const Placement before = window_.placement();
    window_.update_placement();
    const Placement& now = window_.placement();
    // Only what changed is saved, so that neither a flag nor a disconnected display replaces the player's choice.
    const bool toggled = now.fullscreen != before.fullscreen && now.fullscreen != settings_store_.current().fullscreen;
    const auto edit = [&](Settings& settings) {
        if (toggled) {
            settings.fullscreen = now.fullscreen;
        }
        if (now.maximised != before.maximised) {
            settings.maximised = now.maximised;
        }
        if (now.display != before.display || now.display_index != before.display_index) {
            settings.display = now.display;
            settings.display_index = now.display_index;
        }
        if (now.bounds && now.bounds != before.bounds) {
            settings.window = {now.bounds->x, now.bounds->y, now.bounds->width, now.bounds->height};
        }
    };
    Settings edited = settings_store_.current();
    edit(edited);
    if (edited != settings_store_.current()) {
        settings_store_.change(edit);
    }
}

} // namespace breath
