#include "data/camp/show_archive.hpp"

namespace breath {
namespace {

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

int ShowArchive::add(const ShowRecord& record) {
    const int number = unused_number();
    if (!fits_a_file(record.playlist)) {
        keep_in_memory(number,
                       {"camp.results_not_kept", {{"groups", max_saved_circles}, {"children", max_archived_children}}});
    }
    save(number, record);
    return number;
}

void ShowArchive::replace(int number, const ShowRecord& record) {
    if (find(number) != nullptr) {
        save(number, record);
    }
}

} // namespace breath
