#include "scenes/breath_duel/breath_strip.hpp"

#include "engine/easing.hpp"
#include "engine/engine.hpp"
#include "journey/duel/passing.hpp"
#include "journey/duel/reach.hpp"
#include "scenes/breath_duel/effect_words.hpp"

namespace breath {
namespace {

constexpr int place_gap = 1;
constexpr int bare_width = 23;
constexpr int bare_height = 15;
/// Kept free when the cells' size is picked, so that one of them can swell.
constexpr int swelling_room = 44;
constexpr double scroll_rate = 18;

} // namespace

void BreathStrip::open(const BreathDuel& duel, int cursor) {
    duel_ = duel;
    places_.assign(track_length, {});
    for (int number = 0; number <= max_roll; ++number) {
        places_[number].number = number;
        if (const std::optional<int> cost = blow_cost(duel, number)) {
            places_[number].cell.emplace(look_, duel, prospect_of(duel, number, duel.chooser), cost);
        }
    }
    add_rival_cells();
    std::ranges::sort(places_, {}, [&](const Place& place) { return steps_to(duel, place.number); });
    swollen_.reset();
    for (const TrackCell::Room room : {TrackCell::Room::ample, TrackCell::Room::tight, TrackCell::Room::least}) {
        room_ = room;
        if (const auto [low, high] = lay_out(room); high - low + swelling_room <= screen.width) {
            break;
        }
    }
    move_to(cursor, true);
    scroll_ = scroll_goal_;
}

/// A person who defends needs to see what lies just beyond, since the attacker blows next.
void BreathStrip::add_rival_cells() {
    if (!look_.two_people || duel_.chooses_last()) {
        return;
    }
    const std::vector<int> reach = numbers_in_reach(duel_);
    for (const int end : {reach.front(), reach.back()}) {
        const BreathDuel passed = after_passing(duel_, end).value();
        for (const int number : numbers_in_reach(passed)) {
            if (!places_[number].cell) {
                places_[number].cell.emplace(look_, passed, prospect_of(passed, number, duel_.chooser), std::nullopt);
            }
        }
    }
}

void BreathStrip::clear() {
    chosen_.reset();
    swollen_.reset();
    rival_reach_.reset();
    for (Place& place : places_) {
        place.cell.reset();
    }
    lay_out(room_);
    view_ = screen;
    scroll_goal_ = std::clamp(scroll_goal_, 0, track_length * (bare_width + place_gap) - screen.width);
    scroll_ = scroll_goal_;
}

std::size_t BreathStrip::index_of(int number) const {
    return static_cast<std::size_t>(std::ranges::find(places_, number, &Place::number) - places_.begin());
}

BreathStrip::Span BreathStrip::lay_out(TrackCell::Room room) {
    const Canvas& canvas = look_.engine.canvas;
    const auto harm_at = [&](std::size_t index) { return index < places_.size() ? places_[index].harm() : 0; };
    std::optional<Span> cells;
    int x = 0;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        Place& place = places_[index];
        place.x = x;
        place.width = place.cell ? place.cell->width(room, index == swollen_) : bare_width;
        // Neighbours that do the same harm share a label, but one alone must be as wide as its own.
        if (const std::int64_t harm = place.harm();
            harm > 0 && harm != harm_at(index - 1) && harm != harm_at(index + 1)) {
            const int label = canvas.width(loss_figure(look_.engine.strings, harm), Face::title);
            place.width = std::max(place.width, label + 2 * hazard_ends);
        }
        if (place.cell && place.number == duel_.face && !place.cell->is_tall()) {
            place.width = std::max(place.width, canvas.width(look_.engine.strings("cell.rolled")) + 8);
        }
        x += place.width + place_gap;
        cells = place.cell ? Span{cells ? cells->low : place.x, x - place_gap} : cells;
    }
    return cells.value_or(Span{});
}

void BreathStrip::arrange() {
    const auto [low, high] = lay_out(room_);
    const Place& place = places_.at(chosen_.value());
    const int centred = place.x + place.width / 2 - screen.width / 2;
    if (high - low <= screen.width) {
        view_ = screen;
        scroll_goal_ = (low + high - screen.width) / 2;
    } else {
        view_ = {arrow_width, 0, screen.width - 2 * arrow_width, screen.height};
        scroll_goal_ = std::clamp(centred, low - view_.x, high - view_.right());
    }
}

void BreathStrip::move_to(int number, bool follow) {
    chosen_ = index_of(number);
    const std::optional<BreathDuel> passed = look_.two_people ? after_passing(duel_, number) : std::nullopt;
    rival_reach_.reset();
    if (passed) {
        const std::vector<int> reach = numbers_in_reach(*passed);
        rival_reach_ = Span{reach.front(), reach.back()};
    }
    if (follow) {
        swollen_ = chosen_;
        arrange();
        // However fast the cursor moves, it stays in view.
        const Place& place = places_[*chosen_];
        scroll_ = std::clamp<double>(scroll_, place.x + place.width - view_.right(), place.x - view_.x);
    }
}

std::optional<int> BreathStrip::beside(int direction) const {
    for (auto index = static_cast<int>(chosen_.value()) + direction; index >= 0 && index < std::ssize(places_);
         index += direction) {
        if (places_[index].in_reach()) {
            return places_[index].number;
        }
    }
    return std::nullopt;
}

std::optional<int> BreathStrip::number_at(Point at) const {
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (places_[index].in_reach() && in_view(index) && area_of(index).contains(at)) {
            return places_[index].number;
        }
    }
    return std::nullopt;
}

std::optional<int> BreathStrip::number_behind_arrow(Point at) const {
    for (const int direction : {-1, 1}) {
        if (const auto beyond = hidden(direction); !beyond.empty() && arrow_area(direction).contains(at)) {
            return beyond.front()->number;
        }
    }
    return std::nullopt;
}

Rect BreathStrip::arrow_area(int direction) {
    constexpr int height = 34;
    return {direction < 0 ? 0 : screen.width - arrow_width, track_base - height, arrow_width, height};
}

Rect BreathStrip::area_of(std::size_t index) const {
    const Place& place = places_.at(index);
    const int height = place.cell ? place.cell->height(place.width, index == swollen_) : bare_height + place.number % 3;
    return {place.x - nearest(scroll_), track_base - height, place.width, height};
}

bool BreathStrip::in_view(std::size_t index) const {
    const int left = places_[index].x - nearest(scroll_);
    return left >= view_.x && left + places_[index].width <= view_.right();
}

std::vector<const BreathStrip::Place*> BreathStrip::hidden(int direction) const {
    std::vector<const Place*> beyond;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const bool is_on_left = places_[index].x - scroll_ < screen.centre().x;
        if (places_[index].in_reach() && !in_view(index) && is_on_left == (direction < 0)) {
            beyond.insert(is_on_left ? beyond.begin() : beyond.end(), &places_[index]);
        }
    }
    return beyond;
}

void BreathStrip::advance(double seconds) {
    const double speed = scroll_rate * (std::abs(scroll_goal_ - scroll_) + 4);
    scroll_ = look_.engine.comfort.reduced_motion ? scroll_goal_ : approach(scroll_, scroll_goal_, speed * seconds);
}

} // namespace breath
