#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "data/roster/sheet.hpp"

namespace breath {

/// This many rows show what a list's columns hold.
constexpr std::size_t sampled_rows = 500;

/// Counts of a column's cells.
struct ColumnProfile {
    int rows = 0;
    int filled = 0;
    /// The rows down to its last filled cell.
    int height = 0;
    int distinct = 0;
    /// Cells that are alone in their row of a wide table. They may be titles, so the counts below leave them out.
    int alone = 0;
    int texts = 0;
    int numbers = 0;
    /// Numbers that are one more than the one above, and those that are less and do not start again at 1.
    int steps_up = 0;
    int steps_down = 0;
    bool starts_at_one = false;

    bool is_text() const { return texts > numbers && 2 * texts >= filled - alone; }
    bool is_number() const { return numbers >= texts && 2 * numbers >= filled - alone && numbers > 0; }
    /// Whether it has far fewer values than rows, as groups do and names do not.
    bool repeats() const { return rows > 0 && 4 * distinct <= 3 * rows; }
    /// 1, 2, 3, or 1, 2, 4.
    bool counts_rows() const {
        return steps_down == 0 &&
               (starts_at_one ? steps_up > 0 && 2 * steps_up >= numbers - 1 : steps_up > 1 && steps_up == numbers - 1);
    }
};

/// The count of some rows, and the sum of each of their columns.
class RowTally {
public:
    void add(const SheetRow& row);
    /// How many rows were added, if `row` holds the sum of one of their columns. Otherwise 0.
    int rows_summed_by(const SheetRow& row) const;
    bool is_counted_by(const SheetRow& row) const;

private:
    int rows_ = 0;
    std::vector<std::int64_t> sums_;
};

/// Whether most rows from `first` on have several cells, so that a row of one cell stands out.
bool is_mostly_wide(const SheetRows& rows, std::size_t first);

/// One for each column of the table, over the rows from `first` on.
std::vector<ColumnProfile> profile_columns(const SheetRows& rows, std::size_t first);

} // namespace breath
