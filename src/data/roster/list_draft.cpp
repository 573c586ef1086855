#include "data/roster/list_draft.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/layout.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {

ListDraft::ListDraft(std::vector<ListSheet> sheets, RosterOptions options)
    : sheets_(std::move(sheets)), options_(std::move(options)) {
    std::erase_if(sheets_, [](const ListSheet& sheet) { return sheet.rows.empty(); });
    for (ListSheet& sheet : sheets_) {
        for (SheetRow& row : sheet.rows) {
            row.sheet = sheets_.size() > 1 ? sheet.name : "";
        }
    }
    choose_sheets(sheets_.size() > 1 ? guess_sheets(sheets_) : std::vector<std::size_t>(sheets_.size()));
}

void ListDraft::choose_sheets(std::vector<std::size_t> indices) {
    chosen_ = std::move(indices);
    const SheetRows none;
    const SheetRows& rows = chosen_.empty() ? none : sheets_.at(chosen_.front()).rows;
    const auto [layout, is_unsure] = guess_layout(rows);
    set_layout(layout);
    if (is_unsure) {
        const SheetRow& top = *std::ranges::find_if(rows, &SheetRow::has_several);
        layout_doubt_ = top.about(top.quoted_in("roster.remark.side_by_side"));
    }
}

void ListDraft::set_layout(ListLayout layout) {
    layout_ = layout;
    layout_doubt_.reset();
    rows_.clear();
    for (const std::size_t index : chosen_) {
        const ListSheet& sheet = sheets_.at(index);
        if (chosen_.size() > 1) {
            rows_.push_back({.cells = {sheet.name}, .starts_part = true, .sheet = sheet.name});
        }
        const SheetRows rows = one_a_row(sheet.rows, layout);
        rows_.insert(rows_.end(), rows.begin(), rows.end());
    }
    is_counted_ = are_counted(rows_);
    if (is_counted_) {
        split_counted(rows_);
    } else {
        split_lines(rows_, options_.use);
    }
    proposal_ = is_counted_ ? ListProposal{} : guess_header(rows_);
    propose_columns();
}

void ListDraft::set_header(std::optional<std::size_t> row) {
    proposal_ = {.header = row, .header_decided = true};
    propose_columns();
}

void ListDraft::propose_columns() {
    proposal_.is_literal = proposal_.header && is_draw_header(rows_[*proposal_.header].text(","));
    guess_columns(rows_, proposal_);
    if (is_counted_) {
        proposal_.roles[0] = ColumnRole::name;
        std::fill(proposal_.roles.begin() + 1, proposal_.roles.end(), ColumnRole::token);
        proposal_.doubts.clear();
        proposal_.is_literal = true;
    }
    if (options_.use != ListUse::campfire) {
        const auto is_for_circles = [](ColumnRole role) { return role > ColumnRole::surname; };
        std::ranges::replace_if(proposal_.roles, is_for_circles, ColumnRole::none);
        std::erase_if(proposal_.doubts, [&](const ColumnDoubt& doubt) { return is_for_circles(doubt.role); });
    }
    propose_rows();
}

void ListDraft::set_role(std::size_t column, ColumnRole role) {
    if (role != ColumnRole::surname) {
        std::ranges::replace(proposal_.roles, role, ColumnRole::none);
    }
    const ColumnRole old = std::exchange(proposal_.roles.at(column), role);
    std::erase_if(proposal_.doubts, [&](const ColumnDoubt& doubt) {
        return doubt.column == column || doubt.role == role || doubt.role == old;
    });
    propose_rows();
}

void ListDraft::clear_role(ColumnRole role) {
    std::ranges::replace(proposal_.roles, role, ColumnRole::none);
    // Any column of text may be the names, so choosing those settles what the others are not.
    std::erase_if(proposal_.doubts, [&](const ColumnDoubt& doubt) {
        return doubt.role == role || (role == ColumnRole::name && doubt.role == ColumnRole::group && !proposal_.header);
    });
    propose_rows();
}

void ListDraft::propose_rows() {
    const std::vector<RowVerdict> old = std::exchange(proposal_.verdicts, plain_verdicts(rows_, proposal_));
    if (!proposal_.is_literal) {
        guess_rows(rows_, proposal_, options_.use);
        guess_blocks(rows_, proposal_);
    }
    for (std::size_t row = 0; row < old.size(); ++row) {
        proposal_.verdicts[row] = old[row].decided ? old[row] : proposal_.verdicts[row];
    }
    seating_ = seat_rows(rows_, proposal_, options_);
}

void ListDraft::set_use(std::size_t row, RowUse use) {
    proposal_.verdicts.at(row) = {.use = use, .decided = true};
    seating_ = seat_rows(rows_, proposal_, options_);
}

std::string ListDraft::column_name(std::size_t column) const {
    const std::string_view heading = proposal_.header ? rows_[*proposal_.header].cell(column) : "";
    return heading.empty() ? column_letter(column) : excerpt(single_spaced(heading));
}

} // namespace breath
