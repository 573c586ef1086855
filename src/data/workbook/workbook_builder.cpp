#include "data/workbook/workbook_builder.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "data/workbook/xml_archive.hpp"

namespace breath {
namespace {

void require_within(std::size_t count, std::size_t max, const char* key) {
    if (count > max) {
        throw InputError{{key, {{"max", max}}}};
    }
}

} // namespace

std::string_view trimmed_cell(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    return trimmed(text.substr(std::min(text.find_first_not_of(blanks), text.size())));
}

void WorkbookBuilder::start_sheet(std::string_view name, bool hidden) {
    require_within(sheets_.size() + 1, max_worksheets, "error.workbook.too_many_sheets");
    if (!is_valid_utf8(name)) {
        refuse_damaged_workbook();
    }
    sheets_.push_back({.name = composed(name), .hidden = hidden});
}

void WorkbookBuilder::put(std::int64_t row, bool hidden, std::size_t column, std::string_view text) {
    count_text(text);
    text = trimmed_cell(text);
    if (text.empty()) {
        return;
    }
    std::vector<WorksheetRow>& rows = sheets_.back().rows;
    if (!is_valid_utf8(text) || (!rows.empty() && row < rows.back().number)) {
        refuse_damaged_workbook();
    }
    if (rows.empty() || row > rows.back().number) {
        require_within(++row_count_, max_workbook_rows, "error.workbook.too_many_rows");
        rows.push_back({.number = row, .hidden = hidden});
    }
    store(rows.back(), column, composed(text));
}

void WorkbookBuilder::merge_down(std::size_t column, std::int64_t first_row, std::int64_t last_row) {
    std::vector<WorksheetRow>& rows = sheets_.back().rows;
    auto row = std::partition_point(rows.begin(), rows.end(),
                                    [&](const WorksheetRow& above) { return above.number < first_row; });
    if (row == rows.end() || row->number != first_row || column >= row->cells.size() || row->cells[column].empty()) {
        return;
    }
    const std::string text = row->cells[column];
    for (++row; row != rows.end() && row->number <= last_row; ++row) {
        count_text(text);
        store(*row, column, text);
        row->merged.push_back(column);
    }
}

void WorkbookBuilder::count_text(std::string_view text) {
    text_bytes_ += text.size();
    require_unpacked_size(text_bytes_);
}

void WorkbookBuilder::store(WorksheetRow& row, std::size_t column, std::string_view text) {
    // A cell that is written twice counts twice, which bounds the work.
    cell_count_ += column < row.cells.size() ? 1 : column + 1 - row.cells.size();
    require_within(cell_count_, max_workbook_cells, "error.workbook.too_many_cells");
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = text;
}

} // namespace breath
