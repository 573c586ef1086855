#pragma once

#include "engine/input/event.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace breath {

/// Keys are bound by scancode, so that W, A, S, D keep their places on every layout.
/// While the player types, only the keys that write nothing are actions.
std::optional<Press> key_press(int scancode, bool typing);

std::optional<Action> button_action(int controller_button);

/// What is printed on the key for that action, in the player's layout and on that side if it has one.
std::string key_name(Action action, int keyboard_side, bool typing);

/// The interface clip that pictures the pad's button for that action.
std::string_view button_glyph(Action action);

} // namespace breath
