#include "data/roster/header.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "data/roster/headings.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr std::size_t max_title_rows = 30;

struct Candidate {
    Header header;
    /// A title such as "Alunos" may look like a header, and loses to a row with more headings.
    int score = 0;
};

std::optional<std::size_t> column_of(Heading heading, const SheetRow& row, std::size_t from = 0) {
    for (std::size_t column = from; column < row.cells.size(); ++column) {
        if (heading_of(row.cells[column]) == heading) {
            return column;
        }
    }
    return std::nullopt;
}

Candidate score_one_cell(std::string_view cell) {
    const auto [before, last] = split_last_word(cell);
    if (heading_of(before) == Heading::name && heading_of(last) == Heading::token) {
        return {{.kind = Header::Kind::spaced, .columns = {.name = 0, .token = 1}}, 3};
    }
    // Not "Ficha do aluno", which is one heading.
    if (heading_of(before) == Heading::token && heading_of(last) == Heading::name &&
        split_last_word(before).before.empty()) {
        return {{.kind = Header::Kind::spaced, .columns = {.name = 1, .token = 0}}, 3};
    }
    return {{.kind = Header::Kind::lone}, heading_of(cell) == Heading::name ? 1 : 0};
}

Candidate score_row(const SheetRow& row) {
    if (row.filled_cells() == 1) {
        return score_one_cell(row.cells.back());
    }
    const std::optional<std::size_t> name = column_of(Heading::name, row);
    const Columns columns{name.value_or(0), column_of(Heading::token, row), column_of(Heading::group, row)};
    const bool has_numbers = std::any_of(row.cells.begin(), row.cells.end(), is_number);
    if (name && columns.token) {
        return {{.columns = columns}, columns.group ? 6 : 5};
    }
    if (has_numbers || (!name && !columns.token)) {
        return {};
    }
    return {{.columns = columns}, name && columns.group ? 4 : 2};
}

Candidate best_header_with(char separator, SheetText text) {
    Candidate best;
    std::vector<SheetRow> above;
    try {
        while (above.size() <= max_title_rows) {
            std::optional<SheetRow> row = take_row(text, separator);
            if (!row) {
                break;
            }
            Candidate found = score_row(*row);
            const bool is_right_below_best = best.score > 0 && above.size() == best.header.titles.size() + 1;
            if (found.score > best.score || (found.score == best.score && is_right_below_best)) {
                best = std::move(found);
                best.header.separator = separator;
                best.header.row = *row;
                best.header.titles = above;
                best.header.body = text;
            }
            above.push_back(std::move(*row));
        }
    } catch (const InputError&) {
        // Quotes may be wrong only with this separator. If not, splitting the rows reports them.
        return best;
    }
    return best;
}

void check_headings(const SheetRow& row) {
    if (!column_of(Heading::name, row)) {
        row.refuse_as("error.roster.no_name_column");
    }
    for (const Heading heading : {Heading::name, Heading::token, Heading::group}) {
        const std::optional<std::size_t> first = column_of(heading, row);
        if (const auto second = first ? column_of(heading, row, *first + 1) : std::nullopt) {
            row.refuse({"error.roster.column_twice",
                        {{"first", excerpt(row.cell(*first))}, {"second", excerpt(row.cell(*second))}}});
        }
    }
}

} // namespace

std::optional<Header> find_header(const SheetText& text, std::optional<char> separator) {
    Candidate best;
    for (const char tried : separator ? std::vector{*separator} : std::vector{no_separator, '\t', ';', ','}) {
        if (Candidate found = best_header_with(tried, text); found.score > best.score) {
            best = std::move(found);
        }
    }
    if (best.score == 0) {
        return std::nullopt;
    }
    if (best.header.kind == Header::Kind::cells) {
        check_headings(best.header.row);
    }
    return best.header;
}

} // namespace breath
