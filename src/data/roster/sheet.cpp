#include "data/roster/sheet.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "data/line_reader.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr auto not_found = std::string_view::npos;

bool has_only_separators(std::string_view text) {
    return trimmed(text).find_first_not_of(",; \t") == not_found;
}

[[noreturn]] void refuse_quote(const SheetText& text) {
    const std::string_view start = text.lines.substr(0, text.lines.find('\n'));
    throw InputError(about_line(text.first_line, {"error.roster.open_quote", {{"value", excerpt(start)}}}));
}

/// Where the cell that goes on at `from` ends: at a separator or a line break.
std::size_t cell_end(std::string_view lines, std::size_t from, char separator) {
    while (lines[from] != separator && lines[from] != '\n') {
        ++from;
    }
    return from;
}

/// Takes a cell and leaves what ends it.
std::string take_cell(SheetText& text, char separator) {
    const std::string_view lines = text.lines;
    std::size_t end = cell_end(lines, 0, separator);
    std::string cell(trimmed(lines.substr(0, end)));
    if (cell.starts_with('"')) {
        std::string quoted;
        std::size_t place = lines.find('"') + 1;
        for (; place < lines.size() && (lines[place] != '"' || lines[place + 1] == '"'); ++place) {
            quoted += lines[place];
            place += lines[place] == '"' ? 1 : 0;
        }
        if (place == lines.size() || quoted.size() > max_cell_bytes) {
            refuse_quote(text);
        }
        const std::size_t quoted_end = cell_end(lines, place + 1, separator);
        if (trimmed(lines.substr(place + 1, quoted_end - place - 1)).empty()) {
            text.first_line += std::count(quoted.begin(), quoted.end(), '\n');
            cell = trimmed(quoted);
            end = quoted_end;
        } else if (quoted_end != end) {
            // Quotes within one cell, as round a nickname, are text. These run on into another.
            refuse_quote(text);
        }
    }
    text.lines.remove_prefix(end);
    return has_only_separators(cell) ? std::string() : cell;
}

std::string outside_quotes(std::string_view line) {
    std::string outside;
    bool quoted = false;
    for (const char byte : line) {
        quoted = quoted != (byte == '"');
        if (!quoted) {
            outside += byte;
        }
    }
    return quoted ? std::string(line) : outside;
}

/// A tab beside a comma or a semicolon is only padding.
bool separates(char separator, std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != not_found; };
    return has({&separator, 1}) && (separator != '\t' || (!has(",\t") && !has(";\t")));
}

} // namespace

std::string_view SheetText::take_line() {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(line.size() + 1);
    ++first_line;
    return line;
}

std::string_view SheetRow::cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
}

std::size_t SheetRow::filled_cells() const {
    return cells.size() - std::count(cells.begin(), cells.end(), std::string());
}

std::string SheetRow::quote() const {
    std::vector<std::string> filled = cells;
    std::erase(filled, std::string());
    return excerpt(joined(filled, " | "));
}

void SheetRow::refuse(Message cause) const {
    throw InputError(about_line(line, std::move(cause)));
}

void SheetRow::refuse_as(const char* key) const {
    refuse({key, {{"value", quote()}}});
}

std::optional<SheetRow> take_row(SheetText& text, char separator) {
    while (!text.lines.empty()) {
        SheetRow row{.line = text.first_line};
        for (bool at_end = false; !at_end; ++row.width) {
            if (std::string cell = take_cell(text, separator); !cell.empty()) {
                row.cells.resize(row.width);
                row.cells.push_back(std::move(cell));
            }
            at_end = text.lines.front() == '\n';
            text.lines.remove_prefix(1);
            if (row.width >= max_line_bytes) {
                row.refuse({"error.text.long_line", {{"max", max_line_bytes}}});
            }
        }
        ++text.first_line;
        if (!row.cells.empty()) {
            return row;
        }
    }
    return std::nullopt;
}

std::vector<SheetRow> split_rows(SheetText text, char separator) {
    std::vector<SheetRow> rows;
    std::size_t cells = 0;
    while (std::optional<SheetRow> row = take_row(text, separator)) {
        cells += row->cells.size();
        if (rows.size() == max_sheet_rows || cells > max_sheet_cells) {
            row->refuse({"error.roster.too_many_rows", {{"rows", max_sheet_rows}, {"cells", max_sheet_cells}}});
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

char guess_separator(SheetText text) {
    constexpr std::array separators{'\t', ';', ','};
    std::array<int, separators.size()> votes{};
    std::set<std::ptrdiff_t> tab_counts;
    bool all_end_in_numbers = true;
    bool any_is_plain = false;
    while (!text.lines.empty()) {
        const std::string line = outside_quotes(text.take_line());
        if (has_only_separators(line)) {
            continue;
        }
        tab_counts.insert(std::count(line.begin(), line.end(), '\t'));
        const auto [name, last] = split_last_word(line);
        const bool ends_in_number = !name.empty() && is_number(last);
        all_end_in_numbers = all_end_in_numbers && ends_in_number;
        // The comma of "Ana 7,0" separates nothing.
        if (ends_in_number && name.find_first_of("\t;,") == not_found) {
            any_is_plain = true;
            continue;
        }
        for (std::size_t index = 0; index < separators.size(); ++index) {
            votes.at(index) += separates(separators.at(index), trimmed(line)) ? 1 : 0;
        }
    }
    const auto winner = static_cast<std::size_t>(std::max_element(votes.begin(), votes.end()) - votes.begin());
    if (votes.at(winner) == 0) {
        return tab_counts.size() == 1 && *tab_counts.begin() > 0 ? '\t' : no_separator;
    }
    // Nor does that of "Silva, Ana 7" among lines such as "Bia 9".
    return separators.at(winner) == ',' && all_end_in_numbers && any_is_plain ? no_separator : separators.at(winner);
}

} // namespace breath
