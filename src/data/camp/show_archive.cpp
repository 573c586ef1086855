#include "data/camp/show_archive.hpp"

#include <charconv>

#include "base/files.hpp"
#include "data/saves/formats.hpp"
#include "data/saves/persistent.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view subfolder = "results";
constexpr std::size_t max_file_bytes = 4'194'304;

bool fits_a_file(const Playlist& playlist) {
    std::size_t children = 0;
    for (const Circle& circle : playlist.circles) {
        children += circle.campers.size();
    }
    return playlist.circles.size() <= max_saved_circles && children <= max_archived_children;
}

} // namespace

Playlist ShowRecord::results() const {
    Playlist seen = playlist;
    seen.circles.resize(played);
    seen.has_final = playlist.is_final(played - 1);
    return seen;
}

ShowArchive::ShowArchive(DataFolder folder, Notices& notices) : folder_(std::move(folder)), notices_(notices) {}

ShowArchive::~ShowArchive() = default;

std::vector<int> ShowArchive::numbers() {
    std::vector<int> all;
    for (const auto& show : shows()) {
        all.push_back(show.first);
    }
    return all;
}

const ShowRecord* ShowArchive::find(int number) {
    std::unique_ptr<Persistent<ShowRecord>>& show = shows()[number];
    if (!show) {
        show = open(number, folder_);
    }
    if (show->get().played == 0) {
        shows().erase(number);
        return nullptr;
    }
    return &show->get();
}

int ShowArchive::add(const ShowRecord& record) {
    shows();
    // Listing the folder may have failed, so check that the number is free rather than overwrite another show.
    do {
        ++last_number_;
    } while (find(last_number_) != nullptr);
    const bool fits = fits_a_file(record.playlist);
    if (folder_ && !fits) {
        notices_.post({"camp.results_not_kept", {{"groups", max_saved_circles}, {"children", max_archived_children}}});
    }
    shows()[last_number_] = open(last_number_, fits ? folder_ : std::nullopt);
    replace(last_number_, record);
    return last_number_;
}

void ShowArchive::replace(int number, const ShowRecord& record) {
    if (const auto show = shows().find(number); show != shows().end() && show->second) {
        show->second->set(record);
    }
}

void ShowArchive::erase(int number) {
    if (find(number) != nullptr) {
        shows().extract(number).mapped()->erase();
    }
}

ShowArchive::Shows& ShowArchive::shows() {
    if (shows_) {
        return *shows_;
    }
    Shows& found = shows_.emplace();
    if (!folder_) {
        return found;
    }
    std::error_code failure;
    for (fs::directory_iterator entry{*folder_ / subfolder, failure}, end; entry != end; entry.increment(failure)) {
        const std::string name = path_to_utf8(entry->path().filename());
        int number = 0;
        const std::string_view ending = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
        if (number > 0 && number < max_saved_count && (ending == ".json" || ending == ".previous.json")) {
            found[number] = nullptr;
            last_number_ = std::max(last_number_, number);
        }
    }
    return found;
}

std::unique_ptr<Persistent<ShowRecord>> ShowArchive::open(int number, const DataFolder& folder) {
    const std::string topic{subfolder};
    const SaveSpec spec{topic + '/' + std::to_string(number), topic, max_file_bytes};
    return std::make_unique<Persistent<ShowRecord>>(folder, spec, notices_);
}

} // namespace breath
