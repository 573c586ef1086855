#include "data/roster/roster_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/roster/header.hpp"
#include "data/roster/headings.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr std::string_view gaps = " \t;,";

bool ends_in_token(std::string_view text) {
    const std::size_t gap = text.find_last_of(gaps);
    return gap != std::string_view::npos && (is_token(text.substr(gap + 1)) || is_token(split_last_word(text).word));
}

void drop_empty_columns(RosterTable& table) {
    const auto all = [&](auto test) { return std::all_of(table.rows.begin(), table.rows.end(), test); };
    // The tokens of "Ana 7" under "nome;ficha" are misplaced, not absent.
    const bool are_misplaced = all([&](const SheetRow& row) { return ends_in_token(row.cell(table.columns.name)); });
    const auto is_empty = [&](std::optional<std::size_t> column) {
        return column && all([&](const SheetRow& row) { return row.cell(*column).empty(); });
    };
    if (is_empty(table.columns.token) && !are_misplaced) {
        table.columns.token.reset();
    }
    if (is_empty(table.columns.group)) {
        table.columns.group.reset();
    }
}

/// Two stray quotes make one cell of all the rows between them.
void refuse_rows_inside_quotes(const SheetRow& row, const Header& header) {
    for (const std::string& cell : row.cells) {
        if (cell.find('\n') == std::string::npos) {
            continue;
        }
        std::string lines = cell + '\n';
        std::erase(lines, '"');
        SheetText inside{lines};
        inside.take_line();
        while (const std::optional<SheetRow> inner = take_row(inside, header.separator)) {
            const std::optional<std::size_t> token = header.columns.token;
            if (inner->width > 1 && (token ? is_number(inner->cell(*token)) : inner->width == header.row.width)) {
                row.refuse({"error.roster.open_quote", {{"value", excerpt('"' + cell.substr(0, cell.find('\n')))}}});
            }
        }
    }
}

RosterTable table_under(const Header& header) {
    RosterTable table{.columns = header.columns};
    const std::optional<std::size_t> token = header.columns.token;
    for (SheetRow& row : split_rows(header.body, header.separator)) {
        if (header.separator == ',' && token && (row.width > header.row.width || header.row.cell(*token + 1).empty())) {
            rejoin_decimals(row, *token);
        }
        if (row.cells.size() > header.row.width) {
            row.refuse({"error.roster.extra_cells", {{"value", row.quote()}, {"header", header.row.line}}});
        }
        refuse_rows_inside_quotes(row, header);
        const bool repeats_header = row.cells == header.row.cells;
        const bool is_only_numbered = row.filled_cells() == 1 && is_digits(row.cells.back()) &&
                                      row.cells.size() - 1 != header.columns.name && row.cells.size() - 1 != token;
        // A header on each page is harmless only where a column tells the circles apart.
        if (!is_only_numbered && !(repeats_header && header.columns.group)) {
            table.rows.push_back(std::move(row));
        }
    }
    drop_empty_columns(table);
    return table;
}

void refuse_row_numbers(const RosterTable& table) {
    const std::optional<std::size_t> token = table.columns.token;
    if (!token || *token > table.columns.name || table.rows.size() < 2) {
        return;
    }
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const std::string number = in_plain_digits(table.rows[index].cell(*token));
        if (number.substr(std::min(number.find_first_not_of('0'), number.size())) != std::to_string(index + 1)) {
            return;
        }
    }
    table.rows.front().refuse({"error.roster.row_numbers"});
}

/// Without a header, skips only comments and one title that cannot be a child.
SheetText below_title(SheetText text) {
    bool title_passed = false;
    for (SheetText rest = text; !rest.lines.empty(); text = rest) {
        std::string_view line = trimmed(rest.take_line());
        line = line.substr(0, line.find_last_not_of(",; \t") + 1);
        if (line.empty() || line.starts_with("# ")) {
            continue;
        }
        if (title_passed || !is_surely_title(line)) {
            break;
        }
        // "Turma 5" is a title above "Ana;7", but above "Ana 7" it may be a team with its token.
        const char separator = guess_separator(rest);
        const std::size_t gap = line.find_last_of(separator == no_separator ? " \t" : std::string(1, separator));
        if (gap != std::string_view::npos && is_token(trimmed(line.substr(gap + 1)))) {
            break;
        }
        title_passed = true;
    }
    return text;
}

/// For a text with no header, or with one that is a single cell.
RosterTable inferred_table(const SheetText& text, char separator, const std::optional<Header>& header) {
    RosterTable table{split_rows(text, separator)};
    if (table.rows.empty()) {
        return table;
    }
    for (SheetRow& row : table.rows) {
        if (row.filled_cells() == 1 && is_number(row.cells.back())) {
            row.refuse_as("error.roster.lone_number");
        }
        // No token is 0, so "Ana,7,0" can only mean 7.
        for (std::size_t column = 0; separator == ',' && column + 1 < row.cells.size(); ++column) {
            if (row.cells[column + 1] == "0" || row.cells[column + 1] == "00") {
                rejoin_decimals(row, column);
            }
        }
    }
    const bool has_word_header = header && header->kind == Header::Kind::spaced;
    split_words(table.rows, has_word_header ? std::optional(header->columns.token == 0U) : std::nullopt);
    table.columns = infer_columns(table.rows);
    if (!has_word_header) {
        refuse_row_numbers(table);
    }
    const SheetRow& first = table.rows.front();
    if (!header && table.columns.token && !is_number(first.cell(*table.columns.token))) {
        first.refuse_as("error.roster.title_or_child");
    }
    return table;
}

/// Finds titles, totals and second headers among the rows. Under column headers, a full row can only be a total.
void refuse_non_child_rows(const RosterTable& table, bool has_column_headers) {
    for (const SheetRow& row : table.rows) {
        const std::string_view name = row.cell(table.columns.name);
        const bool has_token = table.columns.token && is_number(row.cell(*table.columns.token));
        if (!has_token && heading_of(name) == Heading::name) {
            row.refuse_as("error.roster.second_header");
        }
        const bool is_surely_child = has_column_headers && (has_token || row.filled_cells() > 1);
        if (is_surely_child ? looks_like_total(name) : looks_like_title(name) || heading_of(name) == Heading::name) {
            row.refuse_as(looks_like_total(name) ? "error.roster.total" : "error.roster.like_title");
        }
    }
}

/// Whether the header may have been sorted in among the names.
bool is_sorted_with_header(const Header& header, const RosterTable& table) {
    std::vector<std::string> names{folded(header.titles.back().cell(header.columns.name)),
                                   folded(header.row.cell(header.columns.name))};
    for (const SheetRow& row : table.rows) {
        names.push_back(folded(row.cell(table.columns.name)));
    }
    return std::is_sorted(names.begin(), names.end());
}

bool could_be_child(const SheetRow& title, const Header& header, const RosterTable& table) {
    const bool in_cells = header.kind == Header::Kind::cells;
    const std::string_view name = in_cells ? title.cell(header.columns.name) : std::string_view(title.cells.back());
    if (name.empty() || looks_like_title(name) || heading_of(name) != Heading::other) {
        return false;
    }
    if (!table.columns.token) {
        if (in_cells && table.columns.group) {
            return !title.cell(*table.columns.group).empty();
        }
        const bool has_digits = name.find_first_of("0123456789") != std::string_view::npos;
        return !has_digits && (&title != header.titles.data() || is_sorted_with_header(header, table));
    }
    if (in_cells) {
        return is_token(title.cell(*table.columns.token));
    }
    return *table.columns.token < table.columns.name ? is_token(name.substr(0, name.find_first_of(gaps)))
                                                     : ends_in_token(name);
}

} // namespace

RosterTable find_table(SheetText text) {
    const std::optional<char> declared = take_declared_separator(text);
    const std::optional<Header> header = find_header(text, declared);
    const bool has_column_headers = header && header->kind == Header::Kind::cells;
    const SheetText body = header ? header->body : below_title(text);
    RosterTable table = has_column_headers ? table_under(*header)
                                           : inferred_table(body, declared ? *declared : guess_separator(body), header);
    if (header) {
        for (const SheetRow& title : header->titles) {
            if (could_be_child(title, *header, table)) {
                title.refuse({"error.roster.above_header", {{"value", title.quote()}, {"header", header->row.line}}});
            }
        }
        if (table.rows.empty()) {
            header->row.refuse({"error.roster.only_header"});
        }
    }
    refuse_non_child_rows(table, has_column_headers);
    return table;
}

} // namespace breath
