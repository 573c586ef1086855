#pragma once

#include <cstddef>
#include <string>

namespace breath {

/// SDL's message box, for a player who started the game from an icon and would never see standard error. It needs no
/// Platform and no asset, and does nothing where SDL cannot show one.
void show_error_box(const std::string& title, const std::string& text);

/// The text with line breaks in place of some spaces, so that no line of several words is longer than `max_bytes`.
std::string broken_into_lines(std::string text, std::size_t max_bytes);

} // namespace breath
