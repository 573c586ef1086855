#pragma once

#include <string_view>

#include "base/message.hpp"
#include "data/camp/campers.hpp"
#include "data/roster/roster.hpp"

namespace breath {

class JsonArchive;

/// Even with the longest names, this many fit a save file's limits on size and on the number of values.
inline constexpr std::size_t max_saved_circles = 200;
inline constexpr std::size_t max_saved_children = 2'000;

/// The outcome of importing a roster into the book.
struct ImportResult {
    /// The index in the book of each of the roster's groups.
    std::vector<std::size_t> places;
    /// The names of circles that were taken out of the show by a new group of the same name. They stay in the book
    /// because they had other children or had been edited.
    std::vector<std::string> superseded;
    /// The names of children who were in a circle, and are not in the new version that replaced it.
    std::vector<std::string> dropped;

    /// Warnings for the host about `superseded` and `dropped`.
    std::vector<Message> warnings() const;
};

/// All of a camp's groups, and how their show is to be played.
struct RosterBook {
    std::vector<Circle> circles;
    bool prize_draw = false;

    /// Imports each of the roster's groups into the show. A group that is already here stays, and takes the roster's
    /// name for it. A new version of a group replaces the old, unless that was edited or has mostly other children.
    /// `title` names the unnamed groups, and may be empty. `dealer` deals tokens to new groups if the roster has none.
    ImportResult take(const Roster& roster, std::string_view title, Random& dealer);
    /// Whether `take` would find every group here already.
    bool holds(const Roster& roster) const;
    /// A copy with only the first circles that fit in a save file.
    RosterBook truncated_for_saving() const;

    bool operator==(const RosterBook&) const = default;
};

void serialize(const JsonArchive& archive, RosterBook& book);
/// For the name of a child or a group.
void serialize_name(const JsonArchive& archive, std::string& name);

} // namespace breath
