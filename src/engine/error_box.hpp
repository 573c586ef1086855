#pragma once

#include <cstddef>
#include <string>

namespace breath {

/// For a player who started the game from an icon and would never see standard error. It needs no Platform and no
/// asset, and does nothing where there is no display.
void show_error_box(const std::string& title, const std::string& text);

/// A window of text that stays until Enter, Esc or its close button. It stands in for SDL's box, which many Linux
/// desktops cannot show: that needs the old bitmap fonts under X11, and zenity under Wayland. Needs a Platform.
void show_plain_box(const std::string& title, const std::string& text);

/// The text with line breaks in place of some spaces, so that no line of several words is longer than `most_bytes`.
std::string broken_into_lines(std::string text, std::size_t most_bytes);

} // namespace breath
