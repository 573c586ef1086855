#pragma once

#include "data/camp/playlist.hpp"

namespace breath {

/// Each circle's children in order of leaving, the winner last, with their seats and tokens. UTF-8 with a byte order
/// mark, in the words and with the separator of the language.
std::string results_csv(const Playlist& playlist, const Strings& strings);

/// A quoted cell that no spreadsheet takes for a formula or a date, with an apostrophe where one would.
std::string text_cell(std::string_view text);

} // namespace breath
