#include "data/roster/proposal.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

RowVerdict plain_verdict(const SheetRows& rows, const ListProposal& proposal, std::size_t index) {
    const SheetRow& row = rows[index];
    const std::size_t name = proposal.column_of(ColumnRole::name).value_or(0);
    const std::optional<std::size_t> group = proposal.column_of(ColumnRole::group);
    if (row.starts_part || (row.flaw != nullptr && !row.hidden)) {
        return {row.starts_part ? RowUse::heads_group : RowUse::plays, row.flaw, row.flaw != nullptr};
    }
    if (index == proposal.header) {
        // With no known heading for the names, the host is told that this row does not play.
        const bool is_plain = proposal.header_decided || row.cell(name).empty() || heads_names(row.cell(name));
        const char* cause = proposal.header_unsure || !is_plain ? "roster.remark.header_or_name" : nullptr;
        return {RowUse::left_out, cause, proposal.header_unsure};
    }
    if (row.hidden || std::ranges::count(row.merged, name) > 0) {
        return {RowUse::left_out, row.hidden ? "roster.remark.hidden" : "roster.remark.merged"};
    }
    if (proposal.is_header(rows, index)) {
        return {RowUse::left_out, "roster.remark.header_again"};
    }
    if (group && row.is_lone() && !row.cell(*group).empty()) {
        return {RowUse::heads_group, "roster.remark.heads_group"};
    }
    if (is_error_value(row.cell(name)) && !proposal.is_literal) {
        return {RowUse::plays, "roster.remark.odd_name", true};
    }
    if (proposal.header && rows[*proposal.header].has_several() && row.cells.size() > rows[*proposal.header].width) {
        return {RowUse::plays, "roster.remark.extra_cells", true};
    }
    return {RowUse::plays, row.cell(name).find('\n') == std::string_view::npos ? nullptr : "roster.remark.two_lines"};
}

} // namespace

std::optional<std::size_t> ListProposal::column_of(ColumnRole role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional<std::size_t>(found - roles.begin());
}

void ListProposal::claim(std::size_t column, ColumnRole role, const char* cause) {
    if (column_of(role)) {
        doubts.push_back({role, column, cause});
    } else {
        roles[column] = role;
    }
}

Message ListProposal::describe(const ColumnDoubt& doubt, const SheetRows& rows) const {
    const auto shows = [&](const SheetRow& row) { return row.has_several() && !row.cell(doubt.column).empty(); };
    const auto shown = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(header.value_or(0)), rows.end(), shows);
    const SheetRow& row = shown == rows.end() ? rows.back() : *shown;
    return row.about({doubt.cause,
                      {{"value", excerpt(row.text(" | "))},
                       {"first", excerpt(row.cell(column_of(doubt.role).value_or(0)))},
                       {"second", excerpt(row.cell(doubt.column))}}});
}

SheetRow ListProposal::headings(const SheetRows& rows) const {
    const SheetRow row = header ? rows[*header] : SheetRow();
    return row.cells.size() < 2 || (row.is_lone() && heads_names(row.cells.back())) ? SheetRow() : row;
}

bool ListProposal::is_header(const SheetRows& rows, std::size_t row) const {
    if (!header || row >= rows.size() || rows[row].starts_part) {
        return false;
    }
    // One sheet of several may have a column more.
    const auto [own, other] = std::ranges::mismatch(rows[row].cells, rows[*header].cells, {}, folded, folded);
    return other == rows[*header].cells.end() || (own == rows[row].cells.end() && !rows[row].sheet.empty());
}

std::vector<RowVerdict> plain_verdicts(const SheetRows& rows, const ListProposal& proposal) {
    std::vector<RowVerdict> verdicts;
    // The rows above the first sheet or column, and above the header of each, are titles.
    std::size_t top = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        verdicts.push_back(plain_verdict(rows, proposal, row));
        if (proposal.is_header(rows, row) || (rows[row].starts_part && top == 0)) {
            for (; top < row; ++top) {
                verdicts[top] = {.use = RowUse::left_out, .cause = "roster.remark.title", .may_head = true};
            }
            top = rows.size();
        }
        top = rows[row].starts_part ? row + 1 : top;
    }
    return verdicts;
}

} // namespace breath
