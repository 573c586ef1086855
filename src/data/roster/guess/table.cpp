#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/layout.hpp"

namespace breath {
namespace {

constexpr std::string_view likely_separators = "\t;|,";

/// The tab of "Ana<tab>7" may be only a blank, and the commas of "Silva, Ana" and "Ana 7,0" only text.
bool surely_separates(char separator, const SheetRow& row, std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
    const auto [name, last] = split_last_word(line);
    const bool is_plain = !name.empty() && is_number(last) && name.find_first_of(likely_separators) > name.size();
    const bool is_prose = separator == ',' && row.width == 2 && is_text(row.cell(1)) && has(", ");
    return row.width > 1 && !is_plain && !is_prose && !(separator == '\t' && (has(",\t") || has(";\t")));
}

/// What comes of splitting a text's first lines at one separator.
struct Trial {
    char separator = no_separator;
    std::optional<std::size_t> header_width;
    int sure_lines = 0;
    bool splits_all = false;
};

Trial try_separator(SheetText text, char separator) {
    Trial trial{.separator = separator, .splits_all = true};
    for (std::size_t index = 0; index < sampled_rows && !text.lines.empty(); ++index) {
        const std::string_view line = text.take_line();
        SheetText alone{{line.data(), line.size() + 1}};
        if (const std::optional<SheetRow> row = take_row(alone, separator)) {
            if (!trial.header_width && std::ranges::count_if(row->cells, is_known) > 1) {
                trial.header_width = row->width;
            }
            trial.sure_lines += surely_separates(separator, *row, line) ? 1 : 0;
            trial.splits_all &= row->width > 1 && (separator != ',' || line.find(", ") < line.size());
        }
    }
    return trial;
}

/// Sheets that make one list.
struct SheetSet {
    bool is_wanted;     ///< Neither hidden nor called "Monitores".
    std::string header; ///< A line break if they have none.
    std::set<std::string_view> names;
    std::vector<std::size_t> sheets;
};

/// Sheets are a group each if their headers start alike, but the same people again are another day's list.
bool go_together(const SheetSet& set, const SheetSet& sheet) {
    const auto shared = std::ranges::count_if(sheet.names, [&](auto name) { return set.names.contains(name); });
    const bool is_alike = set.header.starts_with(sheet.header) || sheet.header.starts_with(set.header);
    return set.is_wanted == sheet.is_wanted && is_alike && 2 * shared <= std::ssize(sheet.names);
}

/// The heading of the names stands once for each group, in the top row or under the groups' names.
std::ptrdiff_t name_headings(const SheetRow& row) {
    const auto names = std::ranges::find_if(row.cells, heads_names);
    return names == row.cells.end() ? 0 : std::ranges::count(row.cells, *names);
}

/// "nome ficha" and "ficha nome", but not "Ficha do aluno".
bool is_spaced_header(std::string_view line) {
    const auto [left, right] = split_last_word(line);
    const bool has_token = heading_of(right).role == ColumnRole::token ||
                           (heading_of(left).role == ColumnRole::token && left.find(' ') > left.size());
    return has_token && is_known(left) && is_known(right);
}

/// The numbers of "Cabana 2" and "Total 30" are no tokens, but that of "Equipe Azul 7" is, among lines with tokens.
bool ends_in_token(const LineParts& line, bool among_tokens, ListUse use) {
    if (is_title(bare_name(line.name))) {
        return among_tokens && is_token(line.tail) && names_group(line.name);
    }
    return among_tokens || (use == ListUse::campfire && is_token(line.tail) && !Phrase(line.name).has(Word::total));
}

} // namespace

SheetRows rows_of_text(SheetText text) {
    const std::optional<char> declared = take_declared_separator(text);
    const auto merit = [](auto& one) { return std::tuple(one.header_width > 0U, one.sure_lines, one.splits_all); };
    Trial best{declared.value_or(no_separator)};
    for (const char separator : declared ? std::string(1, *declared) : std::string(likely_separators)) {
        best = std::ranges::max(best, try_separator(text, separator), {}, merit);
    }
    return split_rows(text, best.separator, best.header_width);
}

std::vector<std::size_t> guess_sheets(const std::vector<ListSheet>& sheets) {
    std::vector<SheetSet> sets;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const auto& [title, rows, hidden] = sheets[index];
        ListProposal found = guess_header(rows);
        guess_columns(rows, found);
        const std::string header = found.header ? folded(rows[*found.header].text("|")) : "\n";
        const ListColumn names = columns_from(rows, found.first_body_row())[found.column_of(ColumnRole::name).value()];
        SheetSet own{!hidden && !Phrase(title).is(Word::adult), header, names.values};
        const auto kin = std::ranges::find_if(sets, [&](const SheetSet& set) { return go_together(set, own); });
        SheetSet& set = kin == sets.end() ? sets.emplace_back(own) : *kin;
        set.sheets.push_back(index);
        set.names.merge(own.names);
    }
    const auto merit = [](auto& set) { return std::tuple(set.is_wanted, set.header != "\n", set.names.size()); };
    return std::ranges::max_element(sets, {}, merit)->sheets;
}

std::pair<ListLayout, bool> guess_layout(const SheetRows& rows) {
    const auto top = std::ranges::find_if(rows, &SheetRow::has_several);
    if (top == rows.end()) {
        return {};
    }
    const bool is_last = top + 1 == rows.end();
    if (const auto headings = name_headings(name_headings(*top) > 0 || is_last ? *top : top[1]); headings > 0) {
        return {headings > 1 ? ListLayout::columns : ListLayout::rows, false};
    }
    const auto is_name = [](const auto& cell) { return is_text(cut_line(cell).name) && !is_known(cell); };
    const auto has_label = [](const SheetRow& row) { return row.cells[0].find(": ") != std::string::npos; };
    const auto names = std::ranges::count_if(top->cells, is_name);
    // "Ana, Bia, Caio", or lines such as "Onça: Ana, Bia".
    if (std::cmp_equal(names, top->filled_cells()) && (is_last || std::all_of(top, rows.end(), has_label))) {
        return {ListLayout::cells, false};
    }
    if (names > 1 && std::ranges::count_if(top->cells, names_group) == names) {
        return {ListLayout::columns, false};
    }
    // Columns of different names may be groups. If their lengths hardly differ, the top row may be people too.
    const auto is_run = [](const auto& one) { return one.holds_text() && 4 * one.values.size() > 3 * one.height; };
    if (names > 2 && std::ranges::count_if(columns_from(rows, top - rows.begin() + 1), is_run) == names) {
        return {ListLayout::columns, std::cmp_equal(rows[rows.size() - 2].filled_cells(), names)};
    }
    return {};
}

void split_lines(SheetRows& rows, ListUse use) {
    if (std::ranges::any_of(rows, &SheetRow::has_several)) {
        return;
    }
    std::vector<LineParts> lines;
    std::set<std::string_view> numbered; // "Player 1" and "Player 2" are one name here, so they keep their numbers.
    for (const SheetRow& row : rows) {
        if (is_number(lines.emplace_back(cut_line(row.cell(row.cells.size() - 1))).tail)) {
            numbered.insert(lines.back().name);
        }
    }
    for (LineParts& line : lines) {
        if (is_spaced_header(line.name)) {
            const auto [left, right] = split_last_word(line.name);
            line = heading_of(right).role == ColumnRole::token ? LineParts{{}, left, right} : LineParts{left, right};
        } else if (is_number(line.tail) && !ends_in_token(line, 2 * numbered.size() > lines.size(), use)) {
            line = {line.lead, {line.name.data(), line.tail.data() + line.tail.size()}};
        }
    }
    put_in_cells(lines, rows);
}

} // namespace breath
