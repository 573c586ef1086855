#include "data/roster/guess/guess.hpp"

namespace breath {
namespace {

/// A known word is a heading unless the cells below are such words too.
bool is_heading(std::string_view cell, const ListColumn& below) {
    const bool is_value = Phrase(cell).has(Word::answer) || below.values.contains(cell);
    return heading_of(cell).says_name || (is_known(cell) && !is_value && !below.holds_headings());
}

/// A number or an address makes a row data, unless it says "Nome", as a register with dates for headings does.
bool may_be_header(const SheetRow& row) {
    const auto says_name = [](const auto& cell) { return heading_of(cell).says_name && is_known(cell); };
    const bool has_value = std::ranges::any_of(row.cells, is_number) || std::ranges::any_of(row.cells, is_contact);
    return !row.starts_part && (std::ranges::any_of(row.cells, says_name) || (row.cells.size() > 1 && !has_value));
}

/// One heading may be chance, as in "Ana | Aluna", but not "Nome", "Ficha" or the "Aluno" that starts a row.
bool is_enough(std::string_view heading, const SheetRow& row) {
    return heading_of(heading).says_name || heading_of(heading).role == ColumnRole::token || row.is_lone() ||
           (heads_names(heading) && heading == row.label(0));
}

struct ColumnGuesser {
    const SheetRows& rows;
    ListProposal& proposal;
    std::vector<ListColumn> columns = columns_from(rows, proposal.first_body_row());
    SheetRow header = proposal.headings(rows);

    Heading heading(std::size_t column) const { return heading_of(header.cell(column)); }
    auto said(Word kind) const {
        return std::ranges::count_if(header.cells, [&](const auto& cell) { return Phrase(cell).has(kind); });
    }

    /// A heading counts for less above cells that do not suit it: "Filhos" above numbers, "Ficha médica" above "ok".
    Fit fit(std::size_t index, ColumnRole role) const {
        if (heading(index).role != role || (columns[index].values.empty() && role != ColumnRole::name)) {
            return Fit::none;
        }
        if (columns[index].suits(role)) {
            return heading(index).fit;
        }
        return heading(index).fit == Fit::loose ? Fit::none : Fit::loose;
    }

    /// The closest heading has the role, and a second as close is a doubt.
    void give_by_heading(ColumnRole role) {
        Fit best = Fit::loose;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            best = std::max(best, fit(column, role));
        }
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (fit(column, role) == best) {
                proposal.claim(column, role, "roster.remark.column_twice");
            }
        }
    }

    bool may_hold_names(std::size_t index) const {
        return !heading(index).known && columns[index].suits(ColumnRole::name) && !columns[index].mostly(names_group);
    }

    /// With no heading to tell, the names are the text with the most different values.
    std::size_t give_name_by_cells() {
        std::vector<std::pair<bool, std::size_t>> merits;
        for (const ListColumn& column : columns) {
            merits.emplace_back(may_hold_names(merits.size()), column.values.size());
        }
        const std::size_t name = std::ranges::max_element(merits) - merits.begin();
        proposal.roles[name] = ColumnRole::name;
        if (heading(name).known || columns[name].suits(ColumnRole::token)) {
            proposal.doubts.push_back({ColumnRole::name, name, "roster.remark.no_names"});
        }
        return name;
    }

    void give_beside(std::size_t column, std::size_t name) {
        // Beside "Nome" and "Nome do filho", a plain "Sobrenome" may be the parent's.
        const bool is_own = heading(column).fit == heading(name).fit || column == name + 1 || said(Word::name) < 2;
        if (heading(column).role == ColumnRole::surname && is_own) {
            proposal.roles[column] = ColumnRole::surname;
        } else if (heading(column).role == ColumnRole::seat && said(Word::leaving) > 0) {
            proposal.roles[column] = ColumnRole::seat;
            proposal.is_literal = true;
        } else if (!heads_names(header.cell(name)) && may_hold_names(column) && !columns[column].repeats()) {
            proposal.claim(column, ColumnRole::name, "roster.remark.two_texts");
        }
    }

    /// With no header, numbers are tokens and cells like "Cabana 2" are groups. Any other text is a doubt.
    void give_by_cells(std::size_t index, std::size_t name) {
        const ListColumn& column = columns[index];
        const bool is_total = column.rows > 2 && column.cells.size() == 1 && column.height == column.rows;
        const bool holds_titles = index < name && column.repeats() && !is_wide(rows, 0);
        if (column.suits(ColumnRole::token) && !is_total && !(index < name && column.counts_rows())) {
            proposal.claim(index, ColumnRole::token, "roster.remark.two_numbers");
        } else if (column.mostly(names_group) && !holds_titles) {
            proposal.claim(index, ColumnRole::group, "roster.remark.two_texts");
        } else if (may_hold_names(index) && !holds_titles) {
            const ColumnRole likely = column.repeats() ? ColumnRole::group : ColumnRole::name;
            proposal.doubts.push_back({likely, index, "roster.remark.two_texts"});
        }
    }
};

} // namespace

/// The header is the row with a heading for the names, and then with the most headings. If no row has enough, the
/// first row of the table is a doubt when it has any, or is unlike the next.
ListProposal guess_header(const SheetRows& rows) {
    ListProposal proposal;
    std::pair<bool, std::size_t> best{false, 0};
    const std::size_t top = std::ranges::find_if(rows, &SheetRow::has_several) - rows.begin();
    for (std::size_t index = 0; index < std::min(rows.size(), max_title_rows + 1); ++index) {
        const SheetRow& row = rows[index];
        if (!may_be_header(row)) {
            continue;
        }
        std::vector<std::string_view> headings;
        for (std::size_t column = 0; const auto& below : columns_from(rows, index + 1)) {
            if (const std::string_view cell = row.cell(column++); is_heading(cell, below)) {
                headings.push_back(cell);
            }
        }
        const std::pair merit{std::ranges::any_of(headings, heads_names), headings.size()};
        const SheetRow& next = rows[std::min(index + 1, rows.size() - 1)];
        if (merit > best && (headings.size() > 1 || is_enough(headings[0], row))) {
            best = merit;
            proposal = {.header = index};
        } else if (index == top && !proposal.header &&
                   (!headings.empty() || (next.has_several() && !have_same_kinds(row, next)))) {
            proposal = {.header = index, .header_unsure = true};
        }
    }
    return proposal;
}

void guess_columns(const SheetRows& rows, ListProposal& proposal) {
    ColumnGuesser guesser{rows, proposal};
    proposal.roles.resize(guesser.columns.size());
    for (const ColumnRole role : {ColumnRole::name, ColumnRole::token, ColumnRole::group}) {
        guesser.give_by_heading(role);
    }
    const std::optional<std::size_t> headed = proposal.column_of(ColumnRole::name);
    const std::size_t name = headed ? *headed : guesser.give_name_by_cells();
    for (std::size_t column = 0; column < proposal.roles.size(); ++column) {
        if (proposal.roles[column] == ColumnRole::none) {
            guesser.header.cells.empty() ? guesser.give_by_cells(column, name) : guesser.give_beside(column, name);
        }
    }
}

} // namespace breath
