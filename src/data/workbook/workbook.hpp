#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace breath {

// These hold for all of a workbook's sheets together. Only the parts that are read count towards its size, so pictures
// do not.
constexpr std::size_t max_unpacked_bytes = 32'000'000;
constexpr std::size_t max_worksheets = 200;
constexpr std::size_t max_workbook_rows = 100'000;
/// Empty cells at the end of a row do not count.
constexpr std::size_t max_workbook_cells = 1'000'000;

struct WorksheetRow {
    /// As the spreadsheet shows it, from 1.
    std::int64_t number = 0;
    /// Trimmed, up to the last that is filled. Numbers have no formatting, and a formula gives its result or "#N/A".
    std::vector<std::string> cells;
    /// By hand or by a filter.
    bool hidden = false;
    /// The columns whose cell is merged with the one above, and so repeats its text.
    std::vector<std::size_t> merged;
};

struct Worksheet {
    std::string name;
    /// Only those that are not empty.
    std::vector<WorksheetRow> rows;
    bool hidden = false;
};

bool is_zip(std::string_view bytes);

/// The sheets of an .xlsx or .ods file, empty ones too. Throws an InputError for anything else, and beyond the limits.
std::vector<Worksheet> read_workbook(std::string_view bytes);

} // namespace breath
