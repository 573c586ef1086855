#include <span>

#include "data/roster/guess/guess.hpp"

namespace breath {

bool ListColumn::suits(ColumnRole role) const {
    if (role == ColumnRole::group) {
        return (repeats() || rows <= 2) && !mostly(is_contact);
    }
    const auto numbers = std::ranges::count_if(cells, [](auto cell) { return is_number(cell) && !is_contact(cell); });
    return role == ColumnRole::name ? holds_text() && !holds_headings() : numbers > 0 && 2 * numbers >= ssize(cells);
}

bool ListColumn::counts_rows() const {
    std::size_t steps = 0;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const std::optional<int> above = whole_number(cells[index - 1]);
        const std::optional<int> number = whole_number(cells[index]);
        if (number > 1 && number < above) {
            return false;
        }
        steps += above && number == *above + 1 ? 1 : 0;
    }
    const bool starts_at_one = steps > 0 && whole_number(cells[0]) == 1;
    return starts_at_one ? 2 * steps + 1 >= cells.size() : steps > 1 && steps + 1 == cells.size();
}

bool is_wide(const SheetRows& rows, std::size_t first) {
    const auto body = std::span(rows).subspan(first);
    return 2 * std::ranges::count_if(body, &SheetRow::has_several) >= std::ssize(body);
}

std::vector<ListColumn> columns_from(const SheetRows& rows, std::size_t first) {
    std::vector<ListColumn> columns(table_width(rows));
    const bool has_titles = is_wide(rows, first);
    for (std::size_t index = first; index < std::min(rows.size(), first + sampled_rows); ++index) {
        const SheetRow& row = rows[index];
        if (row.starts_part || (first > 0 && row.cells == rows[first - 1].cells)) {
            continue;
        }
        const bool is_title = has_titles && row.is_lone();
        for (std::size_t place = 0; ListColumn & column : columns) {
            ++column.rows;
            if (const std::string_view cell = row.cell(place++); !cell.empty()) {
                column.values.insert(cell);
                column.height = column.rows;
                column.cells.insert(column.cells.end(), is_title ? 0 : 1, cell);
            }
        }
    }
    return columns;
}

} // namespace breath
