#include "data/roster/layout.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "base/text.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

/// An empty row from the same place.
SheetRow row_like(const SheetRow& row) {
    return {.line = row.line, .hidden = row.hidden, .flaw = row.flaw, .sheet = row.sheet};
}

SheetRow lone_row(const SheetRow& from, std::string_view text, bool starts_part = false) {
    SheetRow row = row_like(from);
    row.append(trimmed(text));
    row.starts_part = starts_part;
    return row;
}

/// "Caio e Davi" ends a list with two names, but "Ana Costa e Silva" is one.
void add_last_names(const SheetRow& from, std::string_view text, SheetRows& rows) {
    for (const std::string_view conjunction : {" e ", " and ", " y ", " & "}) {
        const std::size_t at = text.find(conjunction);
        const auto words = [](std::string_view part) { return std::ranges::count(part, ' '); };
        if (at != std::string_view::npos && words(text.substr(0, at)) == words(text.substr(at + conjunction.size()))) {
            rows.push_back(lone_row(from, text.substr(0, at)));
            text.remove_prefix(at + conjunction.size());
        }
    }
    rows.push_back(lone_row(from, text.substr(0, text.size() - (text.size() > 3 && text.ends_with('.') ? 1 : 0))));
}

SheetRows rows_of_cells(const SheetRows& rows) {
    SheetRows result;
    for (const SheetRow& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            std::string_view text = row.cells[column];
            if (const std::size_t colon = text.find(": ");
                column == 0 && colon != std::string_view::npos && !is_number(text.substr(colon + 2))) {
                result.push_back(lone_row(row, text.substr(0, colon + 1)));
                text.remove_prefix(colon + 2);
            }
            if (column > 0 && column + 1 == row.cells.size()) {
                add_last_names(row, text, result);
            } else if (!text.empty()) {
                result.push_back(lone_row(row, text));
            }
        }
    }
    return result;
}

/// The first column of each group: under its name, or else where the header starts again.
std::vector<std::size_t> group_starts(const SheetRow& top, bool is_header) {
    const auto first = std::ranges::find_if(top.cells, [](const std::string& cell) { return !cell.empty(); });
    std::vector<std::size_t> starts;
    for (std::size_t column = 0; column < top.cells.size(); ++column) {
        const std::string& cell = top.cells[column];
        if (is_header ? cell == *first : !cell.empty() && !heading_of(cell).known) {
            starts.push_back(column);
        }
    }
    return starts;
}

SheetRows rows_of_columns(const SheetRows& rows) {
    const auto top = std::ranges::find_if(rows, &SheetRow::has_several);
    if (top == rows.end()) {
        return rows;
    }
    const bool is_header = group_starts(*top, true).size() > 1;
    std::vector<std::size_t> starts = group_starts(*top, is_header);
    if (starts.size() < 2) {
        // The groups' names are themselves words of headings, such as "Boys" and "Girls".
        starts.resize(top->cells.size());
        std::iota(starts.begin(), starts.end(), std::size_t{0});
    }
    std::vector<SheetRows> parts;
    parts.reserve(starts.size());
    for (const std::size_t start : starts) {
        parts.push_back({lone_row(*top, is_header ? "" : top->cell(start), true)});
    }
    for (auto row = top; row != rows.end(); ++row) {
        for (std::size_t part = 0; part < starts.size() && starts[part] < row->cells.size(); ++part) {
            const std::size_t end = part + 1 < starts.size() ? starts[part + 1] : row->cells.size();
            SheetRow slice = row_like(*row);
            for (std::size_t column = starts[part]; column < end; ++column) {
                const bool is_group_name = row == top && column == starts[part] && !is_header;
                slice.append(is_group_name || std::ranges::count(row->merged, column) > 0 ? "" : row->cell(column));
            }
            slice.width = any_width;
            if (!slice.cells.empty()) {
                parts[part].push_back(std::move(slice));
            }
        }
    }
    SheetRows result(rows.begin(), top);
    for (const SheetRows& part : parts) {
        result.insert(result.end(), part.begin(), part.end());
    }
    return result;
}

bool is_count(const SheetRow& row) {
    return row.cells.size() == 1 && is_digits(row.cells[0]);
}

} // namespace

SheetRows one_a_row(const SheetRows& rows, ListLayout layout) {
    if (layout == ListLayout::rows) {
        return rows;
    }
    return layout == ListLayout::columns ? rows_of_columns(rows) : rows_of_cells(rows);
}

void put_in_cells(const std::vector<LineParts>& lines, SheetRows& rows) {
    const bool has_leads = std::ranges::any_of(lines, [](const LineParts& line) { return !line.lead.empty(); });
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const LineParts& line = lines[index];
        // A name that is indented stands under its group, as a marked one does.
        SheetRow cut{.width = has_leads ? 0 : rows[index].cells.size() - 1};
        if (has_leads) {
            cut.append(line.lead);
        }
        cut.append(line.tail.empty() ? line.name : bare_name(line.name));
        cut.append(line.tail);
        if (!rows[index].starts_part) {
            rows[index].cells = cut.cells;
            rows[index].width = any_width;
        }
    }
}

bool are_counted(const SheetRows& lines) {
    if (lines.size() < 2 || !is_count(lines[0]) || is_count(lines[1])) {
        return false;
    }
    return !is_year(lines[0].cells[0]) || whole_number(lines[0].cells[0]) < std::ssize(lines);
}

void split_counted(SheetRows& lines) {
    for (auto count = lines.begin(); count != lines.end();) {
        const auto end = std::find_if(count + 1, lines.end(), is_count);
        for (auto line = count + 1; line != end; ++line) {
            const auto [name, token] = split_last_word(line->cells[0]);
            if (!name.empty() && is_number(token)) {
                line->cells = {std::string(name), std::string(token)};
            }
        }
        count->flaw = whole_number(count->cells[0]) == end - count - 1 ? nullptr : "roster.remark.wrong_count";
        if (count->flaw == nullptr && end == count + 1 && end != lines.end()) {
            count->flaw = "roster.remark.early_end";
        }
        count->starts_part = true;
        count->cells.clear();
        count = end;
    }
    if (lines.back().starts_part && lines.back().flaw == nullptr) {
        lines.pop_back();
    }
}

} // namespace breath
