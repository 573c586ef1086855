#include <algorithm>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "data/roster/column_profile.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr std::string_view likely_separators = "\t;|,";

/// The tab of "Ana<tab>7" may be only a blank, and the commas of "Silva, Ana" and "Ana 7,0" only text.
bool surely_separates(char separator, const SheetRow& row, std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
    const auto [name, last] = split_last_word(line);
    const bool is_plain =
        !name.empty() && is_number(last) && name.find_first_of(likely_separators) == std::string_view::npos;
    const bool is_prose = separator == ',' && row.width == 2 && kind_of(row.cell(1)) == CellKind::text && has(", ");
    return row.width > 1 && !is_plain && !is_prose && !(separator == '\t' && (has(",\t") || has(";\t")));
}

} // namespace

SheetRows rows_of_text(SheetText text) {
    const std::optional<char> declared = take_declared_separator(text);
    std::tuple<bool, int, char, std::optional<std::size_t>> best{false, 0, declared.value_or(no_separator), {}};
    for (const char separator : declared ? std::string(1, *declared) : std::string(likely_separators)) {
        int votes = 0;
        bool in_every_line = true;
        std::optional<std::size_t> header_width;
        SheetText rest = text;
        for (std::size_t index = 0; index < sampled_rows && !rest.lines.empty(); ++index) {
            const std::string_view line = rest.take_line();
            SheetText alone{{line.data(), line.size() + 1}};
            if (const std::optional<SheetRow> row = take_row(alone, separator)) {
                votes += surely_separates(separator, *row, line) ? 2 : 0;
                in_every_line = in_every_line && row->width > 1 && (separator != ',' || line.find(", ") < line.size());
                const auto headings =
                    std::ranges::count(row->cells, true, [](const auto& cell) { return heading_of(cell).known; });
                header_width = !header_width && headings > 1 ? row->width : header_width;
            }
        }
        votes += in_every_line ? 1 : 0;
        if (std::pair(header_width.has_value(), votes) > std::pair(std::get<0>(best), std::get<1>(best))) {
            best = {header_width.has_value(), votes, separator, header_width};
        }
    }
    return split_rows(text, std::get<2>(best), std::get<3>(best));
}

void split_lines(SheetRows& rows, ListUse use) {
    std::vector<std::pair<SheetRow*, LineParts>> lines;
    std::set<std::string_view> numbered;
    std::size_t numbers = 0;
    std::size_t doubles = 0;
    bool is_headed = false;
    for (SheetRow& row : rows) {
        if (row.filled_cells() > 1) {
            return;
        }
        if (!row.starts_part) {
            LineParts parts = cut_line(row.cells.back());
            const auto [before, last] = split_last_word(parts.name);
            const Heading left = heading_of(before);
            const Heading right = heading_of(last);
            // "nome ficha" and "ficha nome", but not "Ficha do aluno".
            if (left.known && right.known &&
                (right.role == ColumnRole::token || (left.role == ColumnRole::token && Phrase(before).size() == 1))) {
                parts = right.role == ColumnRole::token ? LineParts{{}, before, last} : LineParts{before, last};
                is_headed = true;
            } else if (is_number(parts.tail)) {
                ++numbers;
                numbered.insert(parts.name);
                doubles += is_number(last) ? 1 : 0;
            }
            lines.emplace_back(&row, parts);
        }
    }
    // Where tokens do not matter, "Player 1" and "Ana 2" keep their numbers.
    const bool has_tokens = use == ListUse::campfire ? 2 * numbers >= lines.size() : 2 * numbered.size() > lines.size();
    const bool has_leads = std::ranges::any_of(lines, [](const auto& line) { return !line.second.lead.empty(); });
    for (auto& [row, parts] : lines) {
        const bool is_token_like = is_token(parts.tail) && !heading_of(parts.name).known;
        if (is_number(parts.tail) &&
            (is_title(parts.name) ? !has_tokens || !is_token_like
                                  : !has_tokens && (use != ListUse::campfire || !is_token_like))) {
            parts = {parts.lead, {parts.name.data(), parts.tail.data() + parts.tail.size()}};
        }
        // "Ana 2 7" may be the second Ana, but not when half the lines are so.
        if (!is_headed && use == ListUse::campfire && 2 * doubles >= lines.size() &&
            is_number(split_last_word(parts.name).word)) {
            row->flaw = "roster.remark.two_numbers";
        }
        // A name that is indented stands under its group, as a marked one does.
        const std::size_t indent = has_leads ? 0 : row->cells.size() - 1;
        SheetRow cut{.width = indent};
        if (has_leads) {
            cut.append(parts.lead);
        }
        cut.append(parts.tail.empty() ? parts.name : bare_name(parts.name));
        cut.append(parts.tail);
        row->cells = cut.cells;
        row->width = any_width;
    }
}

} // namespace breath
