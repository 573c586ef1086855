#include "data/roster/csv.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "data/line_reader.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr const char* open_quote = "roster.remark.open_quote";

bool has_only_separators(std::string_view text) {
    return trimmed(text).find_first_not_of(",; \t") == std::string_view::npos;
}

struct CellSplitter {
    char separator;
    bool spaced_is_text;

    /// Where the cell that goes on at `from` ends: at a separator or a line break.
    std::size_t cell_end(std::string_view lines, std::size_t from) const {
        while (lines[from] != '\n' && (lines[from] != separator || (spaced_is_text && lines[from + 1] == ' '))) {
            ++from;
        }
        return from;
    }

    /// Moves a cell from the text to the row, and leaves what ends it.
    void take_cell(SheetText& text, SheetRow& row) const {
        const std::string_view lines = text.lines;
        std::size_t end = cell_end(lines, 0);
        std::string cell(trimmed(lines.substr(0, end)));
        if (cell.starts_with('"')) {
            std::string quoted;
            std::size_t place = lines.find('"') + 1;
            const std::size_t limit = std::min(lines.size(), place + max_cell_bytes + 1);
            for (; place < limit && (lines[place] != '"' || lines[place + 1] == '"'); ++place) {
                quoted += lines[place];
                place += lines[place] == '"' ? 1 : 0;
            }
            const std::size_t quoted_end = place < limit ? cell_end(lines, place + 1) : lines.size();
            if (place < limit && trimmed(lines.substr(place + 1, quoted_end - place - 1)).empty()) {
                text.first_line += std::count(quoted.begin(), quoted.end(), '\n');
                cell = trimmed(quoted);
                end = quoted_end;
            } else if (quoted_end != end) {
                // Quotes within one cell, as round a nickname, are text. These run on into another.
                row.flaw = open_quote;
            }
        }
        text.lines.remove_prefix(end);
        row.append(has_only_separators(cell) ? std::string_view() : cell);
    }

    /// Two stray quotes make one cell of all the rows between them, with all of their separators.
    bool holds_rows(const std::string& cell, std::size_t width) const {
        const auto breaks = static_cast<std::size_t>(std::count(cell.begin(), cell.end(), '\n'));
        if (breaks == 0 || width == 1) {
            return false;
        }
        const auto separators = static_cast<std::size_t>(std::count(cell.begin(), cell.end(), separator));
        return separators >= breaks * (width - 1) && cell.find({separator, ' '}) == std::string::npos;
    }
};

/// No token is 0, so "7,0" can only be 7.
void rejoin_decimals(SheetRow& row) {
    for (std::size_t column = 1; column < row.cells.size(); ++column) {
        if (is_digits(row.cells[column - 1]) && (row.cells[column] == "0" || row.cells[column] == "00")) {
            row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
            --row.width;
            return;
        }
    }
}

} // namespace

std::string_view SheetText::take_line() {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(line.size() + 1);
    ++first_line;
    return line;
}

std::optional<SheetRow> take_row(SheetText& text, char separator, bool spaced_is_text) {
    const CellSplitter splitter{separator, spaced_is_text};
    while (!text.lines.empty()) {
        SheetRow row{.line = text.first_line};
        for (bool at_end = false; !at_end; text.lines.remove_prefix(1)) {
            splitter.take_cell(text, row);
            at_end = text.lines.front() == '\n';
            if (row.width > max_line_bytes) {
                throw InputError(row.about({"error.text.long_line", {{"max", max_line_bytes}}}));
            }
        }
        ++text.first_line;
        for (const std::string& cell : row.cells) {
            row.flaw = splitter.holds_rows(cell, row.width) ? open_quote : row.flaw;
        }
        if (!row.cells.empty()) {
            return row;
        }
    }
    return std::nullopt;
}

SheetRows split_rows(SheetText text, char separator, std::optional<std::size_t> header_width) {
    SheetRows rows;
    std::size_t cells = 0;
    for (SheetText start = text; std::optional<SheetRow> row = take_row(text, separator); start = text) {
        if (separator == ',' && row->width > header_width.value_or(0)) {
            const std::optional<SheetRow> narrower = header_width ? take_row(start, separator, true) : std::nullopt;
            if (narrower && narrower->width == header_width && start.first_line == text.first_line) {
                row = narrower;
            } else {
                rejoin_decimals(*row);
            }
        }
        cells += row->cells.size();
        if (rows.size() == max_sheet_rows || cells > max_sheet_cells) {
            throw InputError(
                row->about({"error.roster.too_many_rows", {{"rows", max_sheet_rows}, {"cells", max_sheet_cells}}}));
        }
        rows.push_back(std::move(*row));
    }
    return rows;
}

std::optional<char> take_declared_separator(SheetText& text) {
    constexpr std::string_view declaration = "SEP=";
    if (text.lines.empty()) {
        return std::nullopt;
    }
    SheetText rest = text;
    std::string line = upper_case(rest.take_line());
    std::erase(line, '"');
    std::erase(line, ' ');
    if (!line.starts_with(declaration) || line.size() == declaration.size() ||
        !has_only_separators(line.substr(declaration.size() + 1))) {
        return std::nullopt;
    }
    text = rest;
    return line[declaration.size()];
}

} // namespace breath
