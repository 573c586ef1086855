#include "data/roster/sheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "data/line_reader.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {

std::string_view SheetRow::cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
}

void SheetRow::append(std::string_view text) {
    if (!text.empty()) {
        cells.resize(width);
        cells.emplace_back(text);
    }
    ++width;
}

std::size_t SheetRow::filled_cells() const {
    return cells.size() - std::count(cells.begin(), cells.end(), std::string());
}

std::string_view SheetRow::label(std::size_t column) const {
    if (!cell(column).empty()) {
        return cell(column);
    }
    const auto found = std::ranges::find_if(cells, is_text);
    return found == cells.end() ? std::string_view() : *found;
}

std::string SheetRow::text(std::string_view separator) const {
    std::vector<std::string> filled = cells;
    std::erase(filled, std::string());
    return single_spaced(joined(filled, separator));
}

Message SheetRow::quoted_in(const char* key) const {
    return {key, {{"value", excerpt(text(" | "))}}};
}

Message SheetRow::about(Message cause) const {
    const Message placed = about_line(line, std::move(cause));
    return sheet.empty() ? placed : Message{"error.about", {{"subject", excerpt(sheet)}, {"cause", placed}}};
}

std::size_t table_width(const SheetRows& rows) {
    std::size_t width = 1;
    for (const SheetRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    return width;
}

bool follows_gap(const SheetRows& rows, std::size_t row) {
    return row > 0 && rows[row].line > rows[row - 1].line + 1 && !rows[row - 1].starts_part;
}

bool have_same_kinds(const SheetRow& one, const SheetRow& other) {
    return std::ranges::equal(one.cells, other.cells, [](const std::string& left, const std::string& right) {
        return left.empty() == right.empty() && is_text(left) == is_text(right);
    });
}

std::string column_letter(std::size_t column) {
    constexpr std::size_t letters = 26;
    std::string name = column < letters ? std::string() : column_letter(column / letters - 1);
    return name += static_cast<char>('A' + column % letters);
}

} // namespace breath
