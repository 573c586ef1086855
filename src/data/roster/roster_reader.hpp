#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>

#include "data/roster/judge_reader.hpp"
#include "data/roster/list_draft.hpp"
#include "data/roster/roster.hpp"
#include "data/roster/roster_lines.hpp"
#include "data/roster/roster_options.hpp"

namespace breath {

/// Reads a roster of any form one group at a time. Circles with counts are streamed, so there may be any number. A list
/// without counts is read and checked whole before its first group is returned.
/// Each function throws an InputError with the line, the cause and the fix.
class RosterReader {
public:
    explicit RosterReader(std::istream& input, const RosterOptions& options = {});

    /// Whether it is in the judge format. Of typed text, it reads only the first line that is not blank.
    bool has_counts();

    /// Replaces `group` with the next one; after the last, leaves it alone and returns false.
    bool next(Group& group);

    /// In place of `next`: all of the list with its proposal, for the host to look over. No row is refused.
    ListDraft read_draft();

    /// False once `next` has found names alone.
    bool has_tokens() const { return !list_ || list_->has_tokens; }

private:
    RosterOptions options_;
    RosterLines lines_;
    JudgeReader judge_;
    std::optional<bool> has_counts_;
    std::optional<Roster> list_;
    std::size_t next_group_ = 0;
};

} // namespace breath
