#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/encoding.hpp"
#include "base/message.hpp"
#include "rules/circle.hpp"

namespace breath {

constexpr int judge_max_children = 100;
constexpr std::size_t judge_max_name_length = 30;

constexpr int max_list_people = 10'000;

/// The values of `--name-column` and its like, by the flag's name.
using ListFlags = std::map<std::string, std::vector<std::string>, std::less<>>;

/// What a list is read for. Only the campfire takes tokens and groups: the others take everyone as one group.
enum class ListUse { campfire, draw, tournament };

struct RosterOptions {
    ListUse use = ListUse::campfire;
    /// Enforces the judge's own limits on circles and names.
    bool strict = false;
    /// Someone is typing: nothing is read beyond a counted circle's last child, or beyond the final 0.
    bool interactive = false;
    /// Takes a list of names alone, for a caller that can deal tokens.
    bool names_alone = false;
    /// What `--encoding` names. A byte-order mark overrides it, and it does not apply to typed text.
    std::optional<Encoding> encoding;
    ListFlags flags;
    /// Is told of each row, column and sheet that is passed over.
    std::function<void(const Message&)> note;

    int max_circle_size() const {
        if (strict) {
            return judge_max_children;
        }
        return use == ListUse::campfire ? max_children : max_list_people;
    }
};

} // namespace breath
