#pragma once

#include <utility>

#include "data/roster/csv.hpp"
#include "data/roster/proposal.hpp"
#include "data/roster/roster_options.hpp"

// Every guess about a list, in the order in which they are made. None refuses anything: a doubt goes into the proposal.
namespace breath {

constexpr std::size_t max_title_rows = 30;

/// Splits the text at its likeliest separator. Throws an InputError beyond the limits.
SheetRows rows_of_text(SheetText text);
/// The likeliest sheet, and those like it that hold other names.
std::vector<std::size_t> guess_sheets(const std::vector<ListSheet>& sheets);
/// With the cause, if another layout is as likely.
std::pair<ListLayout, std::optional<Message>> guess_layout(const SheetRows& rows);
/// Cuts lines such as "1. Ana 7" into a mark, a name and a number. Rows of several cells stay as they are.
void split_lines(SheetRows& rows, ListUse use);
/// A proposal that so far has only its header, if the table has one.
ListProposal guess_header(const SheetRows& rows);
void guess_columns(const SheetRows& rows, ListProposal& proposal);
std::vector<RowVerdict> guess_rows(const SheetRows& rows, const ListProposal& proposal, ListUse use);

} // namespace breath
