#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/roster/column_profile.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr int sure_header = 4;

/// Whether more than a third of the column's cells from `first` on pass the test.
template <typename Test>
bool is_common(const SheetRows& rows, std::size_t first, std::size_t column, Test test) {
    int balance = 0;
    for (std::size_t index = first; index < std::min(rows.size(), first + max_title_rows); ++index) {
        const SheetRow& row = rows[index];
        if (row.filled_cells() > 1 && !row.cell(column).empty() && (first == 0 || row.cells != rows[first - 1].cells)) {
            balance += test(row.cell(column)) ? 2 : -1;
        }
    }
    return balance > 0;
}

/// "Adulto" and "Criança" are words of headings, but a column of them holds values.
bool holds_heading_words(const SheetRows& rows, std::size_t first, std::size_t column) {
    return is_common(rows, first, column, [](std::string_view cell) { return heading_of(cell).known; });
}

/// 0 for a row of data, and `sure_header` or more for a row that cannot be one.
int header_score(const SheetRows& rows, std::size_t index) {
    const SheetRow& row = rows[index];
    const std::vector<ColumnProfile> below = profile_columns(rows, index + 1);
    int words = 0;
    bool stands_out = false;
    bool has_value = false;
    bool has_person = false;
    bool says_name = false;
    bool heads_names = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& cell = row.cells[column];
        const Heading heading = heading_of(cell);
        const bool is_text = kind_of(cell) == CellKind::text;
        const bool differs = is_text && below[column].filled > below[column].alone && !below[column].is_text();
        const bool has_name = heading.role == ColumnRole::name && Phrase(cell).has(Word::name);
        if (has_name || (heading.known && !holds_heading_words(rows, index + 1, column))) {
            words += heading.known && (has_name || differs) ? sure_header : 2;
        }
        says_name = says_name || (has_name && heading.known);
        stands_out = stands_out || differs;
        has_value = has_value || is_number(cell) || is_contact(cell);
        has_person = has_person ||
                     (is_text && !heading.known && !has_name && !heads_names && !differs && !below[column].repeats());
        heads_names = heads_names || heading.role == ColumnRole::name;
    }
    if (row.filled_cells() == 1) {
        // Groups side by side leave a header whose names have no heading.
        return says_name || (index > 0 && rows[index - 1].line == row.line && row.cells.size() > 1) ? sure_header - 1
                                                                                                    : 0;
    }
    return has_value && !says_name ? 0 : words > 0 ? words + (has_person ? 0 : 2) : static_cast<int>(stands_out);
}

struct ColumnGuesser {
    const SheetRows& rows;
    ListProposal& proposal;
    std::size_t first = proposal.first_body_row();
    std::vector<ColumnProfile> columns = profile_columns(rows, first);
    /// A lone "Nome" says nothing of the columns beside it.
    bool is_headed = proposal.header && rows[first - 1].cells.size() > 1 &&
                     (rows[first - 1].filled_cells() > 1 ||
                      heading_of(rows[first - 1].cells.back()).role != ColumnRole::name);

    std::string_view title(std::size_t column) const { return is_headed ? rows[first - 1].cell(column) : ""; }
    Heading heading(std::size_t column) const { return heading_of(title(column)); }
    bool holds_names(std::size_t column) const {
        return columns[column].is_text() && !holds_heading_words(rows, first, column);
    }

    void doubt(ColumnRole role, std::size_t column, const char* key) {
        const auto shown = std::ranges::find_if(
            rows, [&](const SheetRow& row) { return row.filled_cells() > 1 && !row.cell(column).empty(); });
        const SheetRow& row = shown == rows.end() ? rows.back() : *shown;
        proposal.doubts.push_back({role, column, row.about(row.quoted_in(key))});
    }

    /// Cells that suit the role count for more than the heading's words, and a loose heading counts only with them.
    int fitness(std::size_t column, ColumnRole role) const {
        const ColumnProfile& cells = columns[column];
        const int rank =
            heading(column).role == role && (cells.filled > 0 || role == ColumnRole::name) ? heading(column).rank : 0;
        const bool has_groups = cells.texts + cells.numbers > 0 && (cells.repeats() || cells.rows <= 2);
        const bool suits = role == ColumnRole::name    ? holds_names(column)
                           : role == ColumnRole::token ? cells.is_number()
                                                       : has_groups;
        return rank > 1 ? rank + (suits && role != ColumnRole::group ? 3 : 0) : suits ? rank : 0;
    }

    void give_by_heading(ColumnRole role) {
        int best = 0;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            best = std::max(best, fitness(column, role));
        }
        for (std::size_t column = 0; column < columns.size() && best > 0; ++column) {
            if (const auto taken = proposal.column_of(role); fitness(column, role) == best && taken) {
                const Message cause{"roster.remark.column_twice",
                                    {{"first", excerpt(title(*taken))}, {"second", excerpt(title(column))}}};
                proposal.doubts.push_back({role, column, rows[first - 1].about(cause)});
            } else if (fitness(column, role) == best) {
                proposal.roles[column] = role;
            }
        }
    }

    /// The first free column of text whose values hardly repeat, or the nearest thing to one.
    std::size_t name_by_cells() const {
        std::vector<std::tuple<bool, bool, bool, int>> scores;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const bool is_free = proposal.roles[column] == ColumnRole::none && holds_names(column) &&
                                 !is_common(rows, first, column, names_group);
            const ColumnProfile& cells = columns[column];
            scores.emplace_back(is_free, is_free && !heading(column).known, cells.is_text(),
                                cells.repeats() ? cells.distinct : cells.rows);
        }
        return std::ranges::max_element(scores) - scores.begin();
    }

    void give_beside_heading(std::size_t column, std::size_t name) {
        const Heading own = heading(column);
        const auto in_header = [&](auto test) { return std::ranges::count_if(rows[first - 1].cells, test); };
        // Beside "Nome" and "Nome do filho", a plain "Sobrenome" may be the parent's.
        if (own.role == ColumnRole::surname &&
            (own.rank == heading(name).rank || column == name + 1 ||
             in_header([](const auto& cell) { return heading_of(cell).role == ColumnRole::name; }) < 2)) {
            proposal.roles[column] = ColumnRole::surname;
        } else if (own.role == ColumnRole::seat &&
                   in_header([](const auto& cell) { return Phrase(cell).is(Word::leaving); }) > 0) {
            proposal.roles[column] = ColumnRole::seat;
            proposal.is_literal = true;
        } else if (heading(name).role != ColumnRole::name && !own.known && holds_names(column) &&
                   !columns[column].repeats()) {
            doubt(ColumnRole::name, column, "roster.remark.two_texts");
        }
    }

    void give_by_cells(std::size_t column, std::size_t name) {
        const ColumnProfile& cells = columns[column];
        // A single number before a name, as in "3 crianças", makes no column of tokens.
        if (cells.is_number() && !(column < name && (cells.counts_rows() || (cells.numbers == 1 && cells.rows > 2)))) {
            if (proposal.column_of(ColumnRole::token)) {
                std::ranges::replace(proposal.roles, ColumnRole::token, ColumnRole::none);
                doubt(ColumnRole::token, column, "roster.remark.two_numbers");
            }
            proposal.roles[column] = ColumnRole::token;
        } else if (holds_names(column)) {
            const bool is_sure =
                is_common(rows, first, column, names_group) || (column < name && !is_mostly_wide(rows, first));
            if ((is_sure || cells.repeats()) && !proposal.column_of(ColumnRole::group)) {
                proposal.roles[column] = ColumnRole::group;
            } else if (column == name + 1) {
                proposal.roles[column] = ColumnRole::surname;
            }
            if (!is_sure) {
                doubt(cells.repeats() ? ColumnRole::group : ColumnRole::name, column, "roster.remark.two_texts");
            }
        }
    }
};

} // namespace

ListProposal guess_header(const SheetRows& rows) {
    ListProposal proposal;
    int best = 0;
    std::size_t others_above = 0;
    for (std::size_t index = 0; index < std::min(rows.size(), max_title_rows + 1); ++index) {
        const int score = rows[index].starts_part ? 0 : header_score(rows, index);
        const bool is_lone = rows[index].filled_cells() <= 1;
        // The more rows of data stand above it, the plainer a header must be.
        if (score > best && (others_above <= (is_lone ? 1 : 0) || score >= std::max(best + 3, sure_header))) {
            best = score;
            proposal = {.header = index, .header_unsure = !is_lone && score < sure_header};
        }
        others_above +=
            is_lone && (rows[index].starts_part || is_title(rows[index].text(" ")) || is_mostly_wide(rows, index)) ? 0
                                                                                                                   : 1;
    }
    return proposal;
}

void guess_columns(const SheetRows& rows, ListProposal& proposal) {
    ColumnGuesser guesser{rows, proposal};
    proposal.roles.resize(guesser.columns.size());
    proposal.is_literal = proposal.is_literal || (proposal.header && is_draw_header(rows[*proposal.header].text(",")));
    for (const ColumnRole role : {ColumnRole::name, ColumnRole::token, ColumnRole::group}) {
        guesser.give_by_heading(role);
    }
    const std::size_t name = proposal.column_of(ColumnRole::name).value_or(guesser.name_by_cells());
    const bool is_forced = guesser.heading(name).known || guesser.columns[name].is_number();
    if (std::exchange(proposal.roles[name], ColumnRole::name) != ColumnRole::name && is_forced) {
        guesser.doubt(ColumnRole::name, name, "roster.remark.no_names");
    }
    for (std::size_t column = 0; column < proposal.roles.size(); ++column) {
        if (proposal.roles[column] == ColumnRole::none) {
            guesser.is_headed ? guesser.give_beside_heading(column, name) : guesser.give_by_cells(column, name);
        }
    }
}

} // namespace breath
