#pragma once

#include "data/camp/list_update.hpp"
#include "session/roster_store.hpp"

#include <deque>
#include <optional>

namespace breath {

/// The children that a new player finds at the campfire.
Circle sample_circle(const Strings& strings);

/// The campfire's groups as they are being edited, with undo.
class RosterEditor {
public:
    RosterEditor(const DataFolder& folder, Notices& notices, const Strings& strings)
        : strings_(strings), store_(folder, notices, strings) {}
    ~RosterEditor();
    RosterEditor(const RosterEditor&) = delete;
    RosterEditor& operator=(const RosterEditor&) = delete;

    /// It has at least one circle. Nothing is read from the disk before this is first called.
    const RosterBook& book();
    /// The index of the circle that the set-up screen shows.
    std::size_t current() const { return current_; }
    void select(std::size_t place) { current_ = place; }
    const Circle& circle() { return book().circles.at(current_); }

    // Each of these is one change that `undo` can take back.
    RosterBook& change();
    /// Starts a manual edit of the current circle, and marks it as edited.
    Circle& edit();
    void remove_circle(std::size_t place);
    /// As `load_list`. It also selects the first of the list's groups, and saves.
    ListUpdate load(const Roster& roster, std::string_view title, Loading loading, Random& dealer);

    /// Returns false if there is nothing to take back.
    bool undo();
    /// Does nothing if there are no changes.
    void save();
    /// False for a visitor's groups.
    bool has_folder() const { return store_.has_folder(); }

private:
    struct Snapshot {
        RosterBook book;
        std::size_t current;
    };

    const Strings& strings_;
    RosterStore store_;
    std::optional<RosterBook> book_;
    std::size_t current_ = 0;
    std::deque<Snapshot> history_;
    bool unsaved_ = false;
};

} // namespace breath
