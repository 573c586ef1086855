#pragma once

#include "data/camp/show_archive.hpp"
#include "session/roster_editor.hpp"
#include "session/show_pace.hpp"

#include <optional>

namespace breath {

/// The show under way, or the last one played.
struct CampShow : ShowRecord {
    /// The index of the circle at the fire.
    std::size_t at = 0;
    /// The show's number in the archive, or 0 until it has a winner.
    int number = 0;
    ShowPace pace;
    /// Whether it waits for the host's "ready" before each circle.
    bool waits = true;

    const Circle& circle() const { return playlist.circles.at(at); }
};

/// Starts the campfire's shows, follows the one under way, and archives their results.
class ShowRunner {
public:
    ShowRunner(RosterEditor& rosters, const DataFolder& folder, Notices& notices, const Strings& strings)
        : rosters_(rosters), strings_(strings), archive_(folder, notices) {}

    /// Starts with the groups marked for the show. Returns false, and keeps the last show, if nobody would play.
    bool start(Random& dealer);
    /// Starts with everyone in these circles, absent or not, seated as they are listed. It never waits.
    void start_with(const std::vector<std::size_t>& places);
    /// The show under way. If there is none, starts one, using the sample circle if nobody else would play.
    CampShow& show(Random& dealer);
    /// Notes that the winner of the circle at the fire has been shown, and archives the result.
    void finish_circle(std::string event_title);
    /// Makes an archived show the one under way: at its next group, or at its first if all have been played.
    void reopen(int number);
    /// Reopens a show that awaits its final, at that final. Its seats are shuffled once, and archived at once.
    void start_final(int number, Random& dealer);
    ShowArchive& archive() { return archive_; }

private:
    RosterEditor& rosters_;
    const Strings& strings_;
    std::optional<CampShow> show_;
    ShowArchive archive_;
};

} // namespace breath
