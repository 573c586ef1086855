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

std::string column_letter(std::size_t column) {
    constexpr std::size_t letters = 26;
    std::string name = column < letters ? std::string() : column_letter(column / letters - 1);
    return name += static_cast<char>('A' + column % letters);
}

} // namespace breath
