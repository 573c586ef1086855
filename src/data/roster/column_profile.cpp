#include "data/roster/column_profile.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>

#include "data/roster/roster_fields.hpp"

namespace breath {

void RowTally::add(const SheetRow& row) {
    ++rows_;
    sums_.resize(std::max(sums_.size(), row.cells.size()));
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        sums_[column] += whole_number(row.cells[column]).value_or(0);
    }
}

int RowTally::rows_summed_by(const SheetRow& row) const {
    for (std::size_t column = 0; column < std::min(sums_.size(), row.cells.size()); ++column) {
        // Columns of zeros and ones have such sums by chance.
        if (sums_[column] > 2 && whole_number(row.cells[column]) == sums_[column]) {
            return rows_;
        }
    }
    return 0;
}

bool RowTally::is_counted_by(const SheetRow& row) const {
    return rows_ > 1 &&
           std::ranges::any_of(row.cells, [this](const std::string& cell) { return whole_number(cell) == rows_; });
}

bool is_mostly_wide(const SheetRows& rows, std::size_t first) {
    int balance = 0;
    for (std::size_t index = first; index < std::min(rows.size(), first + sampled_rows); ++index) {
        if (!rows[index].starts_part) {
            balance += rows[index].filled_cells() > 1 ? 1 : -1;
        }
    }
    return balance >= 0;
}

std::vector<ColumnProfile> profile_columns(const SheetRows& rows, std::size_t first) {
    std::size_t width = 1;
    for (const SheetRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    std::vector<ColumnProfile> columns(width);
    std::vector<std::set<std::string_view>> values(width);
    std::vector<std::optional<int>> above(width);
    const bool is_wide = is_mostly_wide(rows, first);
    int count = 0;
    for (std::size_t index = first; index < std::min(rows.size(), first + sampled_rows); ++index) {
        const SheetRow& row = rows[index];
        if (row.starts_part || (first > 0 && row.cells == rows[first - 1].cells)) {
            continue;
        }
        ++count;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const CellKind kind = kind_of(row.cells[place]);
            ColumnProfile& column = columns[place];
            if (kind == CellKind::empty) {
                continue;
            }
            ++column.filled;
            column.height = count;
            column.distinct += values[place].insert(row.cells[place]).second ? 1 : 0;
            if (is_wide && row.filled_cells() == 1) {
                ++column.alone;
                continue;
            }
            column.texts += kind == CellKind::text ? 1 : 0;
            column.numbers += kind == CellKind::number ? 1 : 0;
            if (const std::optional<int> number = whole_number(row.cells[place])) {
                column.starts_at_one = above[place] ? column.starts_at_one : number == 1;
                column.steps_up += above[place] == *number - 1 ? 1 : 0;
                column.steps_down += above[place] > number && number != 1 ? 1 : 0;
                above[place] = number;
            }
        }
    }
    for (ColumnProfile& column : columns) {
        column.rows = count;
    }
    return columns;
}

} // namespace breath
