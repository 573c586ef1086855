#pragma once

#include "data/camp/playlist.hpp"

namespace breath {

inline constexpr std::string_view csv_byte_order_mark = "\xEF\xBB\xBF";

/// Each circle's children in order of leaving, the winner last, with their seats and tokens. It is UTF-8 with a byte
/// order mark, and uses the language's headings and separator.
std::string results_csv(const Playlist& playlist, const Strings& strings);

/// Quotes a cell, adding an apostrophe wherever a spreadsheet would otherwise read a formula or a date.
std::string text_cell(std::string_view text);
/// Without the apostrophes that `text_cell` adds.
std::string unguarded(std::string_view cell);

} // namespace breath
