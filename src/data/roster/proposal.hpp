#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "base/message.hpp"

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
    /// The host chose its use.
    bool decided = false;
};

/// A role that `column` could have as well as the column that was given it.
struct ColumnDoubt {
    ColumnRole role;
    std::size_t column;
    Message cause;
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

    std::optional<std::size_t> column_of(ColumnRole role) const {
        const auto found = std::find(roles.begin(), roles.end(), role);
        return found == roles.end() ? std::nullopt : std::optional<std::size_t>(found - roles.begin());
    }

    std::size_t first_body_row() const { return header ? *header + 1 : 0; }
};

} // namespace breath
