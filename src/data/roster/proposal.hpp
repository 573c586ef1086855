#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "data/roster/sheet.hpp"

// What the cells of a list mean. The reader proposes it, and the host may change any of it.
namespace breath {

enum class ListLayout {
    rows,    ///< One person a row.
    columns, ///< Groups side by side, each under its name.
    cells,   ///< Every cell is a name.
};

/// `seat` is for the game's own results, whose rows are in order of leaving.
enum class ColumnRole { none, name, surname, token, group, seat };

enum class RowUse { plays, left_out, heads_group };

struct RowVerdict {
    RowUse use = RowUse::plays;
    /// The string that says why, if the host should know.
    const char* cause = nullptr;
    bool unsure = false;
    /// It is or may be a title, and so may name the group below it.
    bool may_head = false;
    /// The host chose its use.
    bool decided = false;
};

/// A role that `column` could have as well as the column that was given it.
struct ColumnDoubt {
    ColumnRole role;
    std::size_t column;
    const char* cause;
};

struct ListProposal {
    std::optional<std::size_t> header;
    bool header_unsure = false;
    bool header_decided = false;
    /// One for each column. Only `surname` can be given to several.
    std::vector<ColumnRole> roles;
    std::vector<ColumnDoubt> doubts;
    /// One for each row.
    std::vector<RowVerdict> verdicts;
    /// The judge format or the game's own results, where every row is a child and every name is meant as written.
    bool is_literal = false;

    std::optional<std::size_t> column_of(ColumnRole role) const;
    /// Gives the column that role, or if another has it, adds a doubt with that cause.
    void claim(std::size_t column, ColumnRole role, const char* cause);
    /// The doubt's cause, with the row that shows it.
    Message describe(const ColumnDoubt& doubt, const SheetRows& rows) const;

    std::size_t first_body_row() const { return header ? *header + 1 : 0; }
    /// The header, or an empty row if it does not head each column: a lone "Nome" says nothing of those beside it.
    SheetRow headings(const SheetRows& rows) const;
    /// Whether the row is the header, or repeats it.
    bool is_header(const SheetRows& rows, std::size_t row) const;
    bool plays(std::size_t row) const { return row < verdicts.size() && verdicts[row].use == RowUse::plays; }
};

/// What follows for each row from the header and the roles, with no guess.
std::vector<RowVerdict> plain_verdicts(const SheetRows& rows, const ListProposal& proposal);

} // namespace breath
