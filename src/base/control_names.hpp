#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/bindings.hpp"

namespace breath {

// A key's number is its USB usage, which is also its SDL scancode: a place on the keyboard, whatever is printed there.
// A pad's buttons are numbered as SDL numbers them, and its triggers follow. A joystick's buttons follow its hat.

inline constexpr int left_trigger = 21;
inline constexpr int right_trigger = 22;
/// The hat's four directions come first, in the order of `Action`.
inline constexpr int first_joystick_button = 4;

/// The name in settings.json. Empty for a control that the game or the system reserves.
std::string control_name(Scheme scheme, int control);
std::optional<int> control_named(Scheme scheme, std::string_view name);

// For settings.json and the string tables.
std::string id_of(Action action);
std::string id_of(Scheme scheme);
std::string id_of(PadStyle style);

inline constexpr std::array all_pad_styles{PadStyle::automatic, PadStyle::xbox, PadStyle::playstation,
                                           PadStyle::nintendo};

} // namespace breath
