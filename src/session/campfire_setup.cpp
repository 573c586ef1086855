#include "session/campfire_setup.hpp"

#include "base/files.hpp"
#include "base/strings.hpp"
#include "data/saves/persistent.hpp"

#include <algorithm>
#include <array>

namespace breath {
namespace {

constexpr std::size_t edits_remembered = 100;
constexpr std::array sample_tokens{7, 4, 9, 12, 5, 8, 3, 6};

} // namespace

TitledRoster titled_roster(const std::filesystem::path& file) {
    return {read_roster_file(file), path_to_utf8(file.stem())};
}

CampfireSetup::CampfireSetup(const DataFolder& data_folder, Notices& notices, const Strings& strings)
    : notices_(notices), strings_(strings),
      kept_(std::make_unique<Persistent<RosterBook>>(data_folder, "rosters", notices)),
      has_folder_(data_folder.has_value()), archive_(data_folder, notices) {}

CampfireSetup::~CampfireSetup() {
    try {
        keep();
    } catch (const std::exception&) {
        // Only a lack of memory gets here, and the save before this one stands.
        return;
    }
}

const RosterBook& CampfireSetup::book() {
    if (!book_) {
        book_ = kept_->get();
    }
    if (book_->circles.empty()) {
        book_->circles.push_back(sample());
    }
    return *book_;
}

RosterBook& CampfireSetup::change() {
    // Each moment is a whole copy, so a book too large to keep is remembered only once.
    const std::size_t remembered = circles_left_out_ > 0 ? 1 : edits_remembered;
    while (history_.size() >= remembered) {
        history_.pop_front();
    }
    history_.push_back({book(), current_});
    unsaved_ = true;
    return *book_;
}

Circle& CampfireSetup::edit() {
    Circle& edited = change().circles.at(current_);
    edited.edited = true;
    return edited;
}

void CampfireSetup::remove_circle(std::size_t place) {
    std::vector<Circle>& circles = change().circles;
    circles.erase(circles.begin() + static_cast<std::ptrdiff_t>(place));
    if (circles.empty()) {
        circles.push_back({.edited = true});
    }
    current_ = std::min(place < current_ ? current_ - 1 : current_, circles.size() - 1);
}

ImportResult CampfireSetup::take(const TitledRoster& incoming, Random& dealer) {
    ImportResult imported = change().take(incoming.roster, incoming.title, dealer);
    current_ = imported.places.front();
    return imported;
}

bool CampfireSetup::undo() {
    if (history_.empty()) {
        return false;
    }
    book_ = std::move(history_.back().book);
    current_ = history_.back().current;
    history_.pop_back();
    unsaved_ = true;
    return true;
}

void CampfireSetup::keep() {
    if (!std::exchange(unsaved_, false) || !has_folder_) {
        return;
    }
    RosterBook fitting = book().keepable();
    const std::size_t left_out = book_->circles.size() - fitting.circles.size();
    if (left_out > std::exchange(circles_left_out_, left_out)) {
        notices_.post({"camp.not_kept",
                       {{"name", circle_name(*book_, fitting.circles.size(), strings_)},
                        {"groups", most_kept_circles},
                        {"children", most_kept_children}}});
    }
    if (fitting != kept_->get()) {
        kept_->set(std::move(fitting));
    }
}

void CampfireSetup::launch_with(const Roster& roster, const std::filesystem::path& file) {
    TitledRoster incoming{roster, path_to_utf8(file.stem())};
    if (!roster.has_tokens) {
        waiting_ = std::move(incoming);
        return;
    }
    Random nothing_to_deal{0};
    const ImportResult imported = take(incoming, nothing_to_deal);
    for (Message& warning : imported.warnings()) {
        notices_.post(std::move(warning));
    }
    show_only(imported.places);
    keep();
    CampShow& started = show_.emplace();
    for (const std::size_t place : imported.places) {
        Circle& seated = started.playlist.circles.emplace_back(book_->circles[place]);
        seated.name = circle_name(*book_, place, strings_);
        for (Camper& camper : seated.campers) {
            camper.absent = false;
        }
    }
}

void CampfireSetup::show_only(const std::vector<std::size_t>& places) {
    book();
    for (Circle& each : book_->circles) {
        each.in_show = false;
    }
    for (const std::size_t place : places) {
        book_->circles.at(place).in_show = true;
    }
    unsaved_ = true;
}

bool CampfireSetup::start_show(Random& dealer) {
    keep();
    Playlist playlist = playlist_of(book(), strings_);
    if (playlist.circles.empty()) {
        return false;
    }
    if (playlist.prize_draw) {
        draw_seats(playlist, dealer);
    }
    show_.emplace().playlist = std::move(playlist);
    return true;
}

CampShow& CampfireSetup::show(Random& dealer) {
    if (!show_ && !start_show(dealer)) {
        show_.emplace().playlist = playlist_of({{sample()}}, strings_);
    }
    return *show_;
}

void CampfireSetup::finish_circle() {
    CampShow& show = show_.value();
    if (show.at < show.played) {
        return;
    }
    show.played = show.at + 1;
    if (show.number == 0) {
        show.when = now();
        show.number = archive_.add(show);
    } else {
        archive_.replace(show.number, show);
    }
}

void CampfireSetup::reopen_show(int number) {
    if (const ShowRecord* record = archive_.find(number)) {
        const std::size_t next = record->played % record->playlist.circles.size();
        show_ = CampShow{*record, next, number, show_ ? show_->pace : ShowPace{}};
    }
}

Circle CampfireSetup::sample() const {
    Circle circle;
    for (int look = 0; look < std::ssize(sample_tokens); ++look) {
        circle.campers.push_back({{strings_("campfire.sample." + std::to_string(look)), sample_tokens.at(look)}, look});
    }
    return circle;
}

} // namespace breath
