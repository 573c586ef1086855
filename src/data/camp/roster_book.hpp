#pragma once

#include <string_view>

#include "base/message.hpp"
#include "data/camp/campers.hpp"
#include "data/roster/roster.hpp"

namespace breath {

class JsonArchive;

/// With the longest names, this many still fit the size and the number of values that a stored file may have.
inline constexpr std::size_t most_kept_circles = 200;
inline constexpr std::size_t most_kept_children = 2'000;

/// What became of a roster that the book took.
struct ImportResult {
    /// The index in the book of each of the roster's groups.
    std::vector<std::size_t> places;
    /// The names of circles that have left the show for a group of the same name, and were kept because they had other
    /// children or had been changed by hand.
    std::vector<std::string> superseded;
    /// The names of children who were in a circle, and are not in the new version that has taken its place.
    std::vector<std::string> dropped;

    /// What the host must hear of these.
    std::vector<Message> warnings() const;
};

/// All of a camp's groups, and how their show is to be played.
struct RosterBook {
    std::vector<Circle> circles;
    bool prize_draw = false;

    /// Puts each of the roster's groups in the show. One that is here already stays, under the roster's name for it,
    /// and a new version of one takes its place. One that was edited, or has mostly other children, is left as it is.
    /// `title` names the groups that have no name, and may be empty. `dealer` gives tokens to the new groups of a
    /// roster that has none.
    ImportResult take(const Roster& roster, std::string_view title, Random& dealer);
    /// Whether `take` would find every group here already.
    bool holds(const Roster& roster) const;
    /// The circles that a stored file has room for, the earlier first.
    RosterBook keepable() const;

    bool operator==(const RosterBook&) const = default;
};

void serialize(const JsonArchive& archive, RosterBook& book);
/// Of a child or a group.
void serialize_name(const JsonArchive& archive, std::string& name);

} // namespace breath
