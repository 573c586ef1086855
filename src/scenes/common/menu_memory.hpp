#pragma once

#include "engine/ui/menu_place.hpp"
#include "scenes/common/screen.hpp"

#include <map>

namespace breath {

/// What the menus keep while the player is elsewhere.
struct MenuMemory {
    std::map<Screen, MenuPlace> places;
    /// The title or Party, whichever was shown last. A screen that both lead to goes back there.
    Screen hub = Screen::title;
    int almanac_section = 0;
    /// How many pages back from today Party's scores are turned.
    int scores_page = 0;
};

} // namespace breath
