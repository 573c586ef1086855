#pragma once

#include "data/camp/show_archive.hpp"
#include "data/saves/data_folder.hpp"
#include "session/show_pace.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <utility>

namespace breath {

class Notices;
template <typename Value>
class Persistent;

/// A roster, and the name of its file if it came in one.
struct TitledRoster {
    Roster roster;
    std::string title;
};

TitledRoster titled_roster(const std::filesystem::path& file);

/// A show under way, or the last one given.
struct CampShow : ShowRecord {
    /// The index of the circle at the fire.
    std::size_t at = 0;
    /// In the archive, once it has a winner.
    int number = 0;
    ShowPace pace;

    const Circle& circle() const { return playlist.circles.at(at); }
};

/// What the campfire's screens share: the rosters, kept in rosters.json, the edits that can be undone, and the shows.
class CampfireSetup {
public:
    CampfireSetup(const DataFolder& data_folder, Notices& notices, const Strings& strings);
    ~CampfireSetup();
    CampfireSetup(const CampfireSetup&) = delete;
    CampfireSetup& operator=(const CampfireSetup&) = delete;

    /// It has at least one circle. Nothing is read from the disk before this is first called.
    const RosterBook& book();
    /// The index of the circle that the set-up screen shows.
    std::size_t current() const { return current_; }
    void turn_to(std::size_t place) { current_ = place; }
    const Circle& circle() { return book().circles.at(current_); }

    // Each of these is one change that `undo` can take back.
    RosterBook& change();
    /// A change by hand to the current circle.
    Circle& edit();
    void remove_circle(std::size_t place);
    /// Turns to the first of its groups.
    ImportResult take(const TitledRoster& incoming, Random& dealer);

    /// Returns false if there is nothing to take back.
    bool undo();
    /// Saves any changes, and posts a notice if more groups than before do not fit the file.
    void keep();

    /// Takes the roster of the command line. With tokens, its show is the file's own, whatever has been kept.
    void launch_with(const Roster& roster, const std::filesystem::path& file);
    /// Names alone from the command line, for which the set-up screen has yet to offer tokens.
    std::optional<TitledRoster> take_waiting() { return std::exchange(waiting_, std::nullopt); }
    /// Leaves only these circles in the show.
    void show_only(const std::vector<std::size_t>& places);

    /// Returns false, and leaves the last show alone, if nobody would play.
    bool start_show(Random& dealer);
    /// The show under way. If none was started, it starts one, of the sample if need be.
    CampShow& show(Random& dealer);
    /// Notes that the winner of the circle at the fire has been shown, and archives the result.
    void finish_circle();
    /// Makes an archived show the one under way: at its next circle, or at its first if all have been played.
    void reopen_show(int number);
    ShowArchive& archive() { return archive_; }

private:
    struct Moment {
        RosterBook book;
        std::size_t current;
    };

    Circle sample() const;

    Notices& notices_;
    const Strings& strings_;
    std::unique_ptr<Persistent<RosterBook>> kept_;
    bool has_folder_;
    std::optional<RosterBook> book_;
    std::size_t current_ = 0;
    std::deque<Moment> history_;
    bool unsaved_ = false;
    std::size_t circles_left_out_ = 0;
    std::optional<TitledRoster> waiting_;
    std::optional<CampShow> show_;
    ShowArchive archive_;
};

} // namespace breath
