#include "scenes/breath_duel/breath_strip.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/breath_duel/effect_words.hpp"
#include "scenes/duel/band_style.hpp"

namespace breath {
namespace {

constexpr int hazard_height = 19;
constexpr int band_height = 5;
constexpr int least_stump = 10;
/// The ground darkens towards the stones in flat steps.
constexpr int dusk_steps = 7;
constexpr int dusk_step_height = 9;
constexpr int dusk_step_alpha = 31;

} // namespace

void BreathStrip::draw_ground() const {
    Canvas& canvas = look_.engine.canvas;
    for (int step = 1; step <= dusk_steps; ++step) {
        canvas.fill({0, track_base - (dusk_steps + 1 - step) * dusk_step_height, screen.width, dusk_step_height},
                    colours::ink.with_alpha(static_cast<std::uint8_t>(step * dusk_step_alpha)));
    }
    canvas.fill({0, track_base, screen.width, screen.height - track_base}, colours::ink);
    canvas.fill({0, track_base, screen.width, 1}, colours::shade);
}

void BreathStrip::draw(const Clip* bracket) const {
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (in_view(index)) {
            draw_place(index);
        } else if (const Rect part = area_of(index).overlap(view_); part.width >= least_stump) {
            // Half a figure would mislead, so a place that is cut off is left blank.
            look_.engine.canvas.box(look_.art.duel("stone_far"), part);
        }
    }
    if (bracket != nullptr && rival_reach_) {
        const int left = std::max(area_of(index_of(rival_reach_->low)).x, view_.x);
        const int right = std::min(area_of(index_of(rival_reach_->high)).right(), view_.right());
        look_.engine.canvas.box(*bracket, {left, track_base, right - left, hazard_height});
    }
    draw_hazards();
    draw_arrow(-1);
    draw_arrow(1);
}

void BreathStrip::draw_place(std::size_t index) const {
    Canvas& canvas = look_.engine.canvas;
    const Place& place = places_[index];
    const Rect area = area_of(index);
    if (!place.cell) {
        canvas.box(look_.art.duel("stone_far"), area);
        canvas.text(is_open() ? std::to_string(place.number) : "", {area.centre().x, track_base - 11},
                    styles::body.in(colours::slate).centred());
        return;
    }
    const bool is_chosen = index == chosen_;
    for (const int spread : is_chosen ? std::vector{5, 3} : std::vector<int>{}) {
        canvas.fill({area.x - spread, area.y - spread + 4, area.width + 2 * spread, area.height + spread - 4},
                    colours::gold.with_alpha(40));
    }
    place.cell->draw(area, index == swollen_, is_chosen);
    canvas.box(look_.art.duel(std::string{"band_"}.append(style_of(band_of(place.number)).id)),
               {area.x, track_base + 1, area.width, band_height});
    if (place.number == duel_.face && !is_chosen && !place.cell->is_tall()) {
        draw_tag(look_.engine, look_.engine.strings("cell.rolled"), {area.centre().x, area.y - 28}, styles::quiet,
                 screen.width);
        canvas.sprite(look_.engine.kit("arrow_down"), {area.centre().x, area.y - 12});
    }
}

void BreathStrip::draw_hazards() const {
    for (std::size_t first = 0, end = 0; first < places_.size(); first = end) {
        const std::int64_t harm = in_view(first) ? places_[first].harm() : 0;
        end = first + 1;
        if (harm == 0) {
            continue;
        }
        while (end < places_.size() && in_view(end) && places_[end].harm() == harm) {
            ++end;
        }
        const int left = area_of(first).x;
        draw_hazard({left, track_base, area_of(end - 1).right() - left, hazard_height}, harm);
    }
}

void BreathStrip::draw_hazard(const Rect& area, std::int64_t harm) const {
    constexpr int heart_room = 11;
    constexpr int word_gap = 5;
    Canvas& canvas = look_.engine.canvas;
    const std::string figure = loss_figure(look_.engine.strings, harm);
    const int room = area.width - 2 * hazard_ends;
    const Face face = canvas.width(figure, Face::title) <= room ? Face::title : Face::bold;
    const std::string who = look_.addresses(duel_.chooser) ? look_.engine.strings("cell.you") : "";
    const int for_words = canvas.width(who, Face::bold) + word_gap + heart_room;
    const bool has_words = canvas.width(figure, face) + for_words + 2 * hazard_ends <= room;
    const int width = canvas.width(figure, face) + (has_words ? for_words : 0) + 4;
    const Rect label{area.centre().x - width / 2, area.y + 1, width, area.height - 2};
    canvas.box(look_.art.duel("hazard"), area);
    canvas.box(look_.art.duel("plate_harm"), label);
    int x = label.x + 2;
    if (has_words) {
        x += canvas.text(who, {x, label.y + 5}, styles::bold.in(colours::cream)) + word_gap;
        canvas.sprite(look_.art.mini("heart"), {label.right() - 6, label.centre().y});
    }
    canvas.text(figure, {x, label.y + (label.height - capital_height(face)) / 2}, {face, colours::white});
}

/// It names the best total that it hides, so that nobody scrolls for nothing.
void BreathStrip::draw_arrow(int direction) const {
    const std::vector<const Place*> beyond = hidden(direction);
    if (beyond.empty()) {
        return;
    }
    const Place* best = std::ranges::max(beyond, {}, [](const Place* place) {
        return place->cell->prospect().attacks() ? place->cell->total() : -place->cell->total();
    });
    Canvas& canvas = look_.engine.canvas;
    const Rect area = arrow_area(direction);
    canvas.box(look_.art.duel("plate_night"), area);
    canvas.sprite(look_.engine.kit(direction < 0 ? "arrow_left" : "arrow_right"), {area.centre().x, area.y + 11});
    canvas.text(best->cell->total_text(), {area.centre().x, area.y + 21}, styles::body.in(colours::gold).centred());
}

} // namespace breath
