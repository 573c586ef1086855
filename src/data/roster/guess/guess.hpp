#pragma once

#include <algorithm>
#include <set>

#include "data/roster/csv.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"
#include "data/roster/roster_options.hpp"

// Every guess about a list, in the order in which they are made. What is not plain goes into the proposal as a doubt.
namespace breath {

constexpr std::size_t max_title_rows = 30;
constexpr std::size_t sampled_rows = 500; ///< Enough to show what a list holds.

struct ListColumn {
    /// Those that are filled. In a wide table, a cell alone in its row may be a title, and is not among them.
    std::vector<std::string_view> cells;
    std::set<std::string_view> values;
    std::size_t rows = 0;
    std::size_t height = 0; ///< The rows down to its last filled cell.

    bool mostly(auto test) const { return 2 * std::ranges::count_if(cells, test) > std::ssize(cells); }
    bool holds_text() const { return mostly(is_text); }
    /// "Adulto" and "Criança" are words of headings, but a column of them holds values.
    bool holds_headings() const { return 3 * std::ranges::count_if(cells, is_known) > std::ssize(cells); }
    bool suits(ColumnRole role) const;
    /// Groups have far fewer values than rows, and names do not.
    bool repeats() const { return rows > 0 && 4 * values.size() <= 3 * rows; }
    /// 1, 2, 3, or 1, 2, 4, or 11, 12, 13.
    bool counts_rows() const;
};

/// Whether half the rows from `first` on have several cells, so that a row of one cell stands out.
bool is_wide(const SheetRows& rows, std::size_t first);
std::vector<ListColumn> columns_from(const SheetRows& rows, std::size_t first);

/// Splits the text at its likeliest separator. Throws an InputError beyond the limits.
SheetRows rows_of_text(SheetText text);
/// The likeliest sheet, and those like it that hold other names.
std::vector<std::size_t> guess_sheets(const std::vector<ListSheet>& sheets);
/// With whether another layout is as likely.
std::pair<ListLayout, bool> guess_layout(const SheetRows& rows);
/// Cuts lines such as "1. Ana 7" into a mark, a name and a number. Rows of several cells stay as they are.
void split_lines(SheetRows& rows, ListUse use);
/// A proposal that so far has only its header, if the table has one.
ListProposal guess_header(const SheetRows& rows);
void guess_columns(const SheetRows& rows, ListProposal& proposal);
void guess_rows(const SheetRows& rows, ListProposal& proposal, ListUse use);
/// Makes titles head groups, where they divide the list.
void guess_blocks(const SheetRows& rows, ListProposal& proposal);

} // namespace breath
