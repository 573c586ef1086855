#pragma once

#include <map>
#include <memory>

#include "base/calendar.hpp"
#include "data/camp/playlist.hpp"
#include "data/saves/data_folder.hpp"

namespace breath {

class Notices;
template <typename Value>
class Persistent;

/// Even with the longest names, a show this large and its final fit in a save file.
inline constexpr std::size_t max_archived_children = 10'000;

/// A show's seating, from which its results can be computed.
struct ShowRecord {
    /// When its first winner was shown.
    DateTime when;
    Playlist playlist;
    /// How many circles have been played to the end. The winners of the rest are still secret.
    std::size_t played = 0;

    /// The circles that have been played.
    Playlist results() const;
    /// Whether two groups or more have all been played, and no final between their winners has.
    bool awaits_final() const { return playlist.group_count() > 1 && played == playlist.group_count(); }
};

void serialize(const JsonArchive& archive, ShowRecord& record);

/// Every show that has had a winner. Each has a number and its own file, results/NUMBER.json.
class ShowArchive {
public:
    ShowArchive(DataFolder folder, Notices& notices);
    ~ShowArchive();

    /// The latest first.
    std::vector<int> numbers();
    /// Returns null if the show's file cannot be read, and then drops it from `numbers`.
    const ShowRecord* find(int number);
    /// Returns the show's number. A show too large to save is kept until the game ends, and a notice says so.
    int add(const ShowRecord& record);
    void replace(int number, const ShowRecord& record);
    void erase(int number);

private:
    using Shows = std::map<int, std::unique_ptr<Persistent<ShowRecord>>, std::greater<>>;

    /// The folder is listed when this is first called, and a show is opened when it is first asked for.
    Shows& shows();
    std::unique_ptr<Persistent<ShowRecord>> open(int number, const DataFolder& folder);

    DataFolder folder_;
    Notices& notices_;
    std::optional<Shows> shows_;
    int last_number_ = 0;
};

} // namespace breath
