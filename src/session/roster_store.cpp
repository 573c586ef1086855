#include "session/roster_store.hpp"

#include "base/strings.hpp"

#include <utility>

namespace breath {

RosterStore::RosterStore(const DataFolder& folder, Notices& notices, const Strings& strings)
    : notices_(notices), strings_(strings), file_(folder, "rosters", notices), has_folder_(folder.has_value()) {}

void RosterStore::save(const RosterBook& book) {
    if (!has_folder_) {
        return;
    }
    RosterBook fitting = book.truncated_for_saving();
    const std::size_t left_out = book.circles.size() - fitting.circles.size();
    if (left_out > std::exchange(circles_left_out_, left_out)) {
        notices_.post({"camp.not_kept",
                       {{"name", circle_name(book, fitting.circles.size(), strings_)},
                        {"groups", max_saved_circles},
                        {"children", max_saved_children}}});
    }
    if (fitting != file_.get()) {
        file_.set(std::move(fitting));
    }
}

} // namespace breath
