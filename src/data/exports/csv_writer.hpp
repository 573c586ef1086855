#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace breath {

class Strings;

using CsvRows = std::vector<std::vector<std::string>>;

/// UTF-8 with a byte order mark, and the language's separator. Users' text must have been through `text_cell`.
std::string csv_of(const CsvRows& rows, const Strings& strings);

/// Quotes a cell, adding an apostrophe wherever a spreadsheet would otherwise read a formula or a date.
std::string text_cell(std::string_view text);
/// Without the apostrophes that `text_cell` adds.
std::string unguarded(std::string_view cell);

} // namespace breath
