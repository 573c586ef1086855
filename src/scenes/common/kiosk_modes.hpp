#pragma once

#include "scenes/common/screen.hpp"

#include <string_view>
#include <vector>

namespace breath {

class Kiosk;

/// A mode that the host can turn off for the kiosk's visitors.
struct KioskMode {
    /// As in settings.json.
    std::string_view id;
    std::string_view name_key;
    /// The menu that lists it.
    Screen hub;
    /// The screens that lead into it. It starts on the first.
    std::vector<Screen> screens;
};

const std::vector<KioskMode>& kiosk_modes();

/// False for a screen of a mode that is off.
bool is_offered(const Kiosk& kiosk, Screen wanted);
/// Where a new visitor starts: the five-minute Journey, else the only mode, else a menu of those that are on.
Screen visitors_first_screen(const Kiosk& kiosk);

} // namespace breath
