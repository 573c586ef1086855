#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

// Splits CSV text into rows and cells, without interpreting them.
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

struct SheetRow {
    std::int64_t line = 0;
    /// Unquoted and trimmed, up to the last that is filled.
    std::vector<std::string> cells;
    /// Also counts the empty cells at the end.
    std::size_t width = 0;

    /// Empty beyond the last.
    std::string_view cell(std::size_t column) const;
    std::size_t filled_cells() const;
    /// The filled cells, fit to quote in a message.
    std::string quote() const;
    [[noreturn]] void refuse(Message cause) const;
    /// With the row itself as the message's {value}.
    [[noreturn]] void refuse_as(const char* key) const;
};

/// Takes the next row that is not empty. Throws an InputError, with the line, for a quote that is not closed.
std::optional<SheetRow> take_row(SheetText& text, char separator);

/// All the rows that are not empty. Also throws beyond the limits.
std::vector<SheetRow> split_rows(SheetText text, char separator);

/// Takes a first line such as "sep=;", which is written for Excel, and gives its separator.
std::optional<char> take_declared_separator(SheetText& text);

/// The separator that most lines use, in a text that has no header to show it.
char guess_separator(SheetText text);

} // namespace breath
