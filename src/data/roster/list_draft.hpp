#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "data/roster/seating.hpp"

namespace breath {

/// A list on its way to being a roster: its table, the proposal, and what comes of the two. Each change by the host
/// makes a new proposal for what depends on it, in the order of the functions here.
class ListDraft {
public:
    ListDraft(std::vector<ListSheet> sheets, RosterOptions options);

    void choose_sheets(std::vector<std::size_t> indices);
    void set_layout(ListLayout layout);
    void set_header(std::optional<std::size_t> row);
    /// Takes the role from any other column, unless it is `surname`.
    void set_role(std::size_t column, ColumnRole role);
    /// Leaves no column with that role, and no doubt about it.
    void clear_role(ColumnRole role);
    void set_use(std::size_t row, RowUse use);

    /// Only those that are not empty.
    const std::vector<ListSheet>& sheets() const { return sheets_; }
    const std::vector<std::size_t>& chosen_sheets() const { return chosen_; }
    ListLayout layout() const { return layout_; }
    /// Why another layout may be the right one.
    const std::optional<Message>& layout_doubt() const { return layout_doubt_; }
    const SheetRows& rows() const { return rows_; }
    const ListProposal& proposal() const { return proposal_; }
    const Seating& seating() const { return seating_; }
    const RosterOptions& options() const { return options_; }

    /// The column's heading, or else its letter.
    std::string column_name(std::size_t column) const;

private:
    void propose_columns();
    void propose_rows();

    std::vector<ListSheet> sheets_;
    RosterOptions options_;
    std::vector<std::size_t> chosen_;
    ListLayout layout_ = ListLayout::rows;
    std::optional<Message> layout_doubt_;
    bool is_counted_ = false;
    SheetRows rows_;
    ListProposal proposal_;
    Seating seating_;
};

} // namespace breath
