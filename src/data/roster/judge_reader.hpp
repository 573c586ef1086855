#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "data/roster/roster_lines.hpp"
#include "data/roster/roster_options.hpp"

namespace breath {

/// Reads the judge format one circle at a time: a count, that many `name token` lines, and so on until 0.
class JudgeReader {
public:
    JudgeReader(RosterLines& lines, RosterOptions options) : lines_(lines), options_(std::move(options)) {}

    /// Replaces `circle` with the next one; after the last, leaves it alone and returns false. A circle is returned
    /// only once the line after it shows that its count left no child out.
    /// Throws an InputError about the line last read.
    bool next(std::vector<Child>& circle);

private:
    void read_child(Child& child, int position, int count);
    int read_count();
    void expect_nothing_more();

    RosterLines& lines_;
    RosterOptions options_;
    std::optional<int> next_count_;
    int last_count_ = 0;
    std::int64_t count_line_ = 0;
};

} // namespace breath
