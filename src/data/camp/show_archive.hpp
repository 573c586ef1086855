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

/// With the longest names, a show this large still fits a stored file.
inline constexpr std::size_t most_archived_children = 10'000;

/// A show as it was seated. Its results follow from that.
struct ShowRecord {
    /// When its first winner was shown.
    DateTime when;
    Playlist playlist;
    /// How many circles have been seen to their end. The winners of the rest are still secret.
    std::size_t played = 0;

    /// The circles that have been played.
    Playlist results() const;
};

void serialize(const JsonArchive& archive, ShowRecord& record);

/// Every show that has had a winner, each under a number, and in a file of its own: results/NUMBER.json.
class ShowArchive {
public:
    ShowArchive(DataFolder folder, Notices& notices);
    ~ShowArchive();

    /// The latest first.
    std::vector<int> numbers();
    /// Null if its file cannot be read. Then it is no longer among the numbers.
    const ShowRecord* find(int number);
    /// Returns its number. One that is too large for a file lasts until the game ends, and a notice says so.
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
