#pragma once

#include <set>

#include "data/camp/roster_book.hpp"
#include "data/roster/roster.hpp"

namespace breath {

enum class Loading { replace, add };

/// In the order in which the host is told. `still_absent` is only a reminder.
enum class ChangeKind { group_removed, went, came, moved, new_token, group_renamed, still_absent };

struct ListChange {
    ChangeKind kind;
    /// In the book as it was, unless the child came. For a group, only the circle counts.
    ChildPlace before;
    /// In the book as it is now, unless the child or group is gone.
    ChildPlace after;
};

/// What loading a list did to a book.
struct ListUpdate {
    Loading loading = Loading::replace;
    /// Whether the list replaced any group, or was added beside an earlier version of one of its own.
    bool has_earlier_version = false;
    RosterBook before;
    /// The index in the book of each of the list's groups.
    std::vector<std::size_t> places;
    /// Sorted by kind.
    std::vector<ListChange> changes;

    std::size_t count(ChangeKind kind) const;
    /// Whether the list differs from an earlier version, so that the host must be told.
    bool differs() const;
    /// The children who have no card yet, or whose card shows another token or group.
    std::set<ChildPlace> new_cards() const;
};

/// Puts the list's groups in the book, and leaves only them ticked. A child who was there keeps their look and absence,
/// and their token unless the list gives one. `title` names the unnamed groups, and may be empty.
/// Replacing removes everything else. Adding removes nobody: a group takes the place of its earlier version only if it
/// has all of that version's children.
ListUpdate load_list(RosterBook& book, const Roster& roster, std::string_view title, Loading loading, Random& dealer);

} // namespace breath
