#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "data/roster/sheet.hpp"

// Splits text into rows and cells.
namespace breath {

constexpr std::size_t max_sheet_rows = 100'000;
/// Empty cells at the end of a row do not count.
constexpr std::size_t max_sheet_cells = 1'000'000;
constexpr std::size_t max_cell_bytes = 4'096;

/// The separator of a text whose lines are each one cell.
constexpr char no_separator = '\n';

/// Lines of UTF-8 that each end in '\n'.
struct SheetText {
    std::string_view lines;
    std::int64_t first_line = 1;

    std::string_view take_line();
};

/// Takes the next row that is not empty. A quote that is not closed is kept as text, and is the row's flaw. With
/// `spaced_is_text`, a separator before a space separates nothing, as in "Silva, Ana".
std::optional<SheetRow> take_row(SheetText& text, char separator, bool spaced_is_text = false);

/// All the rows that are not empty. Commas that make a row wider than `header_width` are put back where they are
/// plainly a part of a name or a number. Throws an InputError beyond the limits.
SheetRows split_rows(SheetText text, char separator, std::optional<std::size_t> header_width);

/// Takes a first line such as "sep=;", which is written for Excel, and gives its separator.
std::optional<char> take_declared_separator(SheetText& text);

} // namespace breath
