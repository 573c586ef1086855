#pragma once

#include "data/workbook/workbook.hpp"

#include <utility>

namespace breath {

/// Without blanks or line breaks at its ends.
std::string_view trimmed_cell(std::string_view text);

/// Gathers a workbook's cells, in the order of their rows. A few bytes of XML can repeat a cell a million times, so it
/// checks the limits at each one, and throws an InputError beyond them.
class WorkbookBuilder {
public:
    void start_sheet(std::string_view name, bool hidden);
    /// Passes over blank text. Columns count from 0.
    void put(std::int64_t row, bool hidden, std::size_t column, std::string_view text);
    /// Repeats the cell of `first_row` in the rows below it that are not empty. Call it after the sheet's last `put`.
    void merge_down(std::size_t column, std::int64_t first_row, std::int64_t last_row);

    std::vector<Worksheet> take() { return std::move(sheets_); }

private:
    void count_text(std::string_view text);
    void store(WorksheetRow& row, std::size_t column, std::string_view text);

    std::vector<Worksheet> sheets_;
    std::size_t row_count_ = 0;
    std::size_t cell_count_ = 0;
    std::size_t text_bytes_ = 0;
};

} // namespace breath
