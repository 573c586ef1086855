#include "session/show_runner.hpp"

#include <utility>

namespace breath {

bool ShowRunner::start(Random& dealer) {
    rosters_.save();
    Playlist playlist = playlist_of(rosters_.book(), strings_);
    if (playlist.circles.empty()) {
        return false;
    }
    if (playlist.shuffles_seats) {
        shuffle_seats(playlist, dealer);
    }
    show_.emplace().playlist = std::move(playlist);
    return true;
}

void ShowRunner::start_with(const std::vector<std::size_t>& places) {
    const RosterBook& book = rosters_.book();
    CampShow& started = show_.emplace();
    started.waits = false;
    for (const std::size_t place : places) {
        Circle& circle = started.playlist.circles.emplace_back(book.circles.at(place));
        circle.name = circle_name(book, place, strings_);
        for (Camper& camper : circle.campers) {
            camper.absent = false;
        }
    }
}

CampShow& ShowRunner::show(Random& dealer) {
    if (!show_ && !start(dealer)) {
        show_.emplace().playlist = playlist_of({{sample_circle(strings_)}}, strings_);
    }
    return *show_;
}

void ShowRunner::finish_circle(std::string event_title) {
    CampShow& show = show_.value();
    if (show.at < show.played) {
        return;
    }
    show.played = show.at + 1;
    show.title = std::move(event_title);
    if (show.number == 0) {
        show.when = now();
        show.number = archive_.add(show);
    } else {
        archive_.replace(show.number, show);
    }
}

void ShowRunner::reopen(int number) {
    if (const ShowRecord* record = archive_.find(number)) {
        const std::size_t next = record->played < record->playlist.group_count() ? record->played : 0;
        show_ = CampShow{*record, next, number, show_ ? show_->pace : ShowPace{}};
    }
}

void ShowRunner::start_final(int number, Random& dealer) {
    reopen(number);
    CampShow& reopened = show_.value();
    if (!reopened.playlist.has_final) {
        add_final(reopened.playlist, dealer, strings_);
        archive_.replace(number, reopened);
    }
    reopened.at = reopened.playlist.group_count();
}

} // namespace breath
