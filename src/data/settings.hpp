#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/bindings.hpp"

namespace breath {

class JsonArchive;

constexpr int max_volume = 10;
inline constexpr int max_turn_minutes = 60;
/// In percent.
inline constexpr std::array game_speeds{50, 75, 100, 125, 150, 200};

/// The window's client area, relative to the top left corner of its display.
struct WindowBounds {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const WindowBounds&) const = default;
};

struct Settings {
    int music_volume = 7;
    int effects_volume = 8;
    bool background_sound = false;
    bool fullscreen = false;
    bool whole_multiples = false;
    std::string display; ///< The name of the display that the window was last moved to.
    int display_index = 0;
    std::optional<WindowBounds> window; ///< Empty until the player moves or resizes it.
    bool maximised = false;
    std::string language; ///< Empty means the system's language.

    int game_speed = 100;
    bool reduced_motion = false;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;

    std::string list_folder; ///< Where a list was last picked from, in UTF-8. Empty until then.
    std::string event_title; ///< Shown to the audience, unless it is empty.

    std::vector<std::string> kiosk_modes_off; ///< The ids of the modes that visitors do not get.
    int kiosk_turn_minutes = 0;               ///< 0 sets no limit.
    PadStyle pad_glyphs = PadStyle::automatic;
    bool swap_confirm_and_back = false;
    /// Before `swap_confirm_and_back` is applied.
    Bindings bindings;

    /// The keys in the file whose values could not be used, such as "game_speed". It is never saved.
    std::vector<std::string> rejected;

    bool operator==(const Settings&) const = default;
};

/// A value that is not allowed keeps its default, and is listed in `rejected`.
void serialize(const JsonArchive& archive, Settings& settings);

} // namespace breath
