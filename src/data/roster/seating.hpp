#pragma once

#include <cstddef>
#include <vector>

#include "data/roster/proposal.hpp"
#include "data/roster/roster.hpp"
#include "data/roster/roster_options.hpp"
#include "data/roster/sheet.hpp"

namespace breath {

/// What the host should know of a row.
struct RowRemark {
    enum class Weight {
        hint,  ///< Only a mark in the preview: the first of a repeated name.
        note,  ///< It was passed over, or read in a way that is not plain.
        doubt, ///< It could mean two things.
        fault, ///< It cannot play as it is.
    };

    std::size_t row;
    Weight weight;
    Message cause;
};

struct Seating {
    /// Without the rows that have a fault.
    Roster roster;
    /// In order of rows, with the weightiest remark for each row that has any.
    std::vector<RowRemark> remarks;
};

/// Does what the proposal says, and guesses nothing. Groups come in order of first appearance.
Seating seat_rows(const SheetRows& rows, const ListProposal& proposal, const RosterOptions& options);

} // namespace breath
