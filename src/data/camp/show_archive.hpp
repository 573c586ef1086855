#pragma once

#include "base/calendar.hpp"
#include "data/camp/playlist.hpp"
#include "data/saves/archive.hpp"

namespace breath {

/// Even with the longest names, a show this large and its final fit in a save file.
inline constexpr std::size_t max_archived_children = 10'000;

/// A show's seating, from which its results can be computed.
struct ShowRecord {
    /// When its first winner was shown.
    DateTime when;
    Playlist playlist;
    /// How many circles have been played to the end. The winners of the rest are still secret.
    std::size_t played = 0;
    /// The event's title when its latest winner was shown.
    std::string title;

    bool empty() const { return played == 0; }
    /// The circles that have been played.
    Playlist results() const;
    /// Whether two groups or more have all been played, and no final between their winners has.
    bool awaits_final() const { return playlist.group_count() > 1 && played == playlist.group_count(); }
};

void serialize(const JsonArchive& archive, ShowRecord& record);

/// Every show that has had a winner. Each has a number and its own file, results/NUMBER.json.
class ShowArchive : public Archive<ShowRecord> {
public:
    ShowArchive(DataFolder folder, Notices& notices) : Archive(std::move(folder), "results", notices) {}

    /// Returns the show's number. A show too large to save is kept until the game ends, and a notice says so.
    int add(const ShowRecord& record);
    /// Does nothing if the show has been deleted.
    void replace(int number, const ShowRecord& record);
};

} // namespace breath
