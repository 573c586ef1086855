#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

// A list as a table of cells, before any of them is given a meaning.
namespace breath {

/// The width of a row that is not cut from text, and so can have no cell too many.
constexpr std::size_t any_width = SIZE_MAX;

struct SheetRow {
    std::int64_t line = 0;
    /// Unquoted and trimmed, up to the last that is filled.
    std::vector<std::string> cells;
    /// Also counts the empty cells at the end.
    std::size_t width = 0;
    /// The columns whose cell is merged with the one above.
    std::vector<std::size_t> merged;
    bool hidden = false;
    /// It stands for the sheet, column or count that the rows below came from. Its one cell, if any, is their name.
    bool starts_part = false;
    /// The string that says what is wrong with the way it is written, if anything is.
    const char* flaw = nullptr;
    /// The name of its sheet, where the workbook has several.
    std::string sheet;

    /// Empty beyond the last.
    std::string_view cell(std::size_t column) const;
    /// Adds a cell after all that `width` counts.
    void append(std::string_view text);
    std::size_t filled_cells() const;
    bool is_lone() const { return filled_cells() == 1; }
    bool has_several() const { return filled_cells() > 1; }
    /// The cell of that column, or if it is empty the first that is text.
    std::string_view label(std::size_t column) const;
    /// The filled cells, joined.
    std::string text(std::string_view separator) const;
    /// The string `key`, with the row as its {value}.
    Message quoted_in(const char* key) const;
    /// `cause`, preceded by the row's line and sheet.
    Message about(Message cause) const;
};

/// Only rows that are not empty.
using SheetRows = std::vector<SheetRow>;

/// A sheet of a workbook, or all of a text.
struct ListSheet {
    std::string name; ///< Empty for a text.
    SheetRows rows;
    bool hidden = false;
};

/// At least 1.
std::size_t table_width(const SheetRows& rows);
/// Whether an empty row stands above it.
bool follows_gap(const SheetRows& rows, std::size_t row);
/// Whether they have text, numbers and nothing in the same columns.
bool have_same_kinds(const SheetRow& one, const SheetRow& other);

/// "A" for the first, as in a spreadsheet.
std::string column_letter(std::size_t column);

} // namespace breath
