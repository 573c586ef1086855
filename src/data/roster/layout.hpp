#pragma once

#include "data/roster/proposal.hpp"
#include "data/roster/roster_fields.hpp"
#include "data/roster/sheet.hpp"

namespace breath {

/// The same cells with one person a row. Each row keeps the line that it came from.
SheetRows one_a_row(const SheetRows& rows, ListLayout layout);

/// Gives each row the parts of its line as cells.
void put_in_cells(const std::vector<LineParts>& lines, SheetRows& rows);

/// Whether the lines are in the judge format.
bool are_counted(const SheetRows& lines);

/// Makes each count of the judge format start a part, and cuts the other lines into a name and a token.
void split_counted(SheetRows& lines);

} // namespace breath
