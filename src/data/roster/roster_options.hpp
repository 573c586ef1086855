#pragma once

#include <cstddef>
#include <optional>

#include "base/encoding.hpp"
#include "rules/circle.hpp"

namespace breath {

constexpr int judge_max_children = 100;
constexpr std::size_t judge_max_name_length = 30;

struct RosterOptions {
    /// Enforces the judge's own limits on circles and names.
    bool strict = false;
    /// Someone is typing: nothing is read beyond a counted circle's last child, or beyond the final 0.
    bool interactive = false;
    /// Takes a list of names alone, for a caller that can deal tokens.
    bool names_alone = false;
    /// What `--encoding` names. A byte-order mark overrides it, and it does not apply to typed text.
    std::optional<Encoding> encoding;

    int max_circle_size() const { return strict ? judge_max_children : max_children; }
};

} // namespace breath
