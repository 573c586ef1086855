#include "scenes/tournament/bracket_board.hpp"

#include "engine/easing.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/tournament/tournament_text.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

constexpr Rect board{4, 18, 632, 320};
constexpr int column_pitch = 52;
constexpr int finalist_x = 262;
constexpr int portrait_radius = 19;
constexpr int max_plate_width = 190;
constexpr int name_margin = 5;
constexpr int cord_width = 6;
constexpr int elbow_distance = 28;
constexpr Point trophy_foot{320, 155};
constexpr Point third_place_middle{320, 252};
constexpr int page_width = 16;
constexpr int last_page_width = 8;

bool on_right(int slot) {
    return slot >= first_of_round(slot) * 3 / 2;
}

int mirrored(int x, int slot) {
    return on_right(slot) ? screen.width - x : x;
}

/// The x of the slot's column, before mirroring for the right half.
int column_x(int slot) {
    int x = finalist_x;
    for (int first = first_of_round(slot); first > 2; first /= 2) {
        x -= column_pitch;
    }
    return x;
}

int row_y(int slot) {
    const int rows = std::max(first_of_round(slot) / 2, 1);
    return board.y + (2 * (slot % rows) + 1) * board.height / (2 * rows);
}

Rect name_plate(const Rect& plate, int slot) {
    const int portrait = 2 * portrait_radius + 3;
    return {plate.x + (on_right(slot) ? name_margin : portrait), plate.y, plate.width - portrait - name_margin,
            plate.height};
}

} // namespace

std::vector<int> bracket_pages(const Bracket& bracket) {
    std::vector<int> pages;
    const int parts = bracket.width() / page_width;
    for (int middle = parts; parts > 1 && middle < 2 * parts; ++middle) {
        if (bracket.is_match(middle)) {
            pages.push_back(middle);
        }
    }
    pages.push_back(Bracket::champion);
    return pages;
}

int page_with(const Bracket& bracket, int match) {
    const int parts = bracket.width() / page_width;
    return parts > 1 && match >= last_page_width ? match / (first_of_round(match) / parts) : Bracket::champion;
}

BracketBoard::BracketBoard(Engine& engine, const TournamentView& view, int page)
    : engine_(engine), view_(view), bracket_(view.bracket), page_(page),
      width_(std::min(bracket_.width(), page_width)) {
    if (page == Bracket::champion && bracket_.width() > page_width) {
        width_ = last_page_width;
    }
    for (int slot = 2; slot < 2 * width_; ++slot) {
        if (bracket_.is_match(place_of(slot / 2))) {
            slots_.push_back(slot);
        }
    }
    for (const std::string& name : view.names) {
        face_ = std::min(face_, largest_face(engine.canvas, name, name_plate(plate(width_), width_).width));
    }
}

void BracketBoard::draw() const {
    draw_cords();
    for (const int slot : slots_) {
        const int place = place_of(slot);
        if (has_plate(slot)) {
            draw_plate(slot);
        }
        draw_portrait(shown_at(place), spot(slot), view_.ring_in(place / 2, bracket_.at(place)));
    }
    draw_middle();
    for (const int slot : slots_) {
        if (slot < width_ && has_plate(slot) && bracket_.outcome(place_of(slot / 2)) == Bracket::Outcome::open) {
            const Rect area = plate(slot);
            draw_tag(engine_, engine_.strings("tournament.bye"), {name_plate(area, slot).centre().x, area.bottom() - 2},
                     styles::quiet, area.width);
        } else if (slot < width_) {
            draw_remark(place_of(slot));
        }
    }
    draw_advance();
}

int BracketBoard::place_of(int slot) const {
    return slot + (page_ - 1) * first_of_round(slot);
}

int BracketBoard::slot_of(int place) const {
    return place - (page_ - 1) * (first_of_round(place) / first_of_round(page_));
}

std::optional<int> BracketBoard::shown_at(int place) const {
    return place == advance_.match && advance_.share < 1 ? std::nullopt : bracket_.at(place);
}

Point BracketBoard::spot(int slot) const {
    if (slot <= Bracket::champion) {
        return slot == Bracket::champion ? board.centre() : third_place_middle;
    }
    return slot < width_ ? Point{mirrored(column_x(slot), slot), row_y(slot)} : plate_portrait(slot);
}

std::array<Point, 4> BracketBoard::cord(int slot) const {
    const Point from = spot(slot);
    const Point to = spot(slot / 2);
    const int elbow = to.x + (on_right(slot) ? 1 : -1) * elbow_distance;
    return {from, Point{elbow, from.y}, Point{elbow, to.y}, to};
}

Rect BracketBoard::plate(int slot) const {
    constexpr int height = 32;
    const int inner_edge = column_x(width_) + portrait_radius;
    const int width = std::min(inner_edge - board.x, max_plate_width);
    return {on_right(slot) ? screen.width - inner_edge : inner_edge - width, row_y(slot) - height / 2, width, height};
}

Point BracketBoard::plate_portrait(int slot) const {
    const Rect area = plate(slot);
    return {on_right(slot) ? area.right() - portrait_radius : area.x + portrait_radius, area.centre().y};
}

BracketBoard::Ring BracketBoard::plate_ring(int player) const {
    if (const auto found = std::ranges::find(view_.places, player, &Standing::player); found != view_.places.end()) {
        if (found->place == 1) {
            return Ring::next;
        }
        return found->place <= medal_count ? Ring::won : Ring::lost;
    }
    if (bracket_.is_still_in(player)) {
        return bracket_.match_of(player) == view_.next ? Ring::next : Ring::waiting;
    }
    const bool has_medal =
        bracket_.reached(player) / 2 <= Bracket::champion || bracket_.at(Bracket::third_place) == player;
    return has_medal && !bracket_.has_withdrawn(player) ? Ring::won : Ring::lost;
}

void BracketBoard::draw_cords() const {
    // A winner's cord is thick and twisted, and is drawn over the segment that it shares with the loser's.
    for (const bool won : {false, true}) {
        for (const int inset : {0, 1}) {
            for (const int slot : slots_) {
                const std::optional<int> player = bracket_.at(place_of(slot));
                if (won && slot < width_ && has_plate(slot)) {
                    draw_cord(plate_portrait(slot), spot(slot), true, inset);
                }
                if (won == (player && player == bracket_.at(place_of(slot / 2)))) {
                    const std::array<Point, 4> path = cord(slot);
                    for (std::size_t leg = 1; leg < path.size(); ++leg) {
                        draw_cord(path.at(leg - 1), path.at(leg), won, inset);
                    }
                }
            }
        }
    }
}

void BracketBoard::draw_cord(Point from, Point to, bool won, int inset) const {
    const int thickness = (won ? cord_width : cord_width - 2) - 2 * inset;
    const Rect stretch{std::min(from.x, to.x) - thickness / 2, std::min(from.y, to.y) - thickness / 2,
                       std::abs(to.x - from.x) + thickness, std::abs(to.y - from.y) + thickness};
    if (won && inset == 1) {
        engine_.canvas.box(view_.art->clip("cord"), stretch);
    } else {
        engine_.canvas.fill(stretch, inset == 0 ? colours::ink : colours::silver);
    }
}

void BracketBoard::draw_plate(int slot) const {
    const std::optional<int> player = bracket_.at(place_of(slot));
    const Ring ring = player ? plate_ring(*player) : Ring::lost;
    const Rect area = plate(slot);
    TextStyle style = ring == Ring::next ? styles::heading : styles::bold.in(colours::white);
    std::string_view frame = ring == Ring::next ? "plate_next" : "plate";
    if (ring == Ring::lost) {
        style = styles::bold.in(colours::grey);
        frame = "plate_out";
    }
    style.align = on_right(slot) ? Align::right : Align::left;
    // Its outer end is hidden behind the portrait.
    const int hidden = player ? portrait_radius : portrait_radius / 2;
    engine_.canvas.box(view_.art->clip(frame),
                       {area.x + (on_right(slot) ? 0 : hidden), area.y, area.width - hidden, area.height});
    if (!player) {
        return;
    }
    const Rect room = name_plate(area, slot);
    const bool withdrawn = bracket_.has_withdrawn(*player);
    if (withdrawn) {
        const Rect line{room.x, room.y + 4, room.width, line_pitch};
        draw_name(engine_.canvas, view_.name(player), line, style);
        style.face = Face::body;
        draw_name(engine_.canvas, engine_.strings("tournament.status.withdrawn"), line.moved({0, line_pitch}),
                  style.in(colours::coral));
    } else {
        style.face = face_;
        draw_name(engine_.canvas, view_.name(player), room, style);
    }
    if (slot < width_) {
        draw_portrait(player, plate_portrait(slot), withdrawn ? Ring::lost : Ring::waiting);
    }
}

void BracketBoard::draw_portrait(std::optional<int> player, Point at, Ring ring) const {
    view_.draw_portrait(engine_, player, at, ring, at.x > screen.centre().x ? -1 : 1);
}

void BracketBoard::draw_middle() const {
    const Point middle = spot(Bracket::champion);
    engine_.canvas.sprite(view_.art->clip("plinth"), middle);
    engine_.canvas.sprite(view_.art->clip("trophy"), trophy_foot);
    if (page_ != Bracket::champion) {
        draw_portrait(shown_at(page_), middle, view_.ring_in(page_ / 2, bracket_.at(page_)));
        draw_tag(engine_,
                 engine_.strings("tournament.leads_to", {{"round", match_title(engine_.strings, bracket_, page_ / 2)}}),
                 third_place_middle - Point{0, 35}, styles::bold, max_plate_width);
    } else {
        // If the winner of the final withdraws, the cup goes to the next.
        const bool awarded = !view_.places.empty() && advance_.share >= 1;
        const std::optional<int> holder = awarded ? view_.places.front().player : shown_at(page_);
        draw_portrait(holder, middle, holder && bracket_.has_withdrawn(*holder) ? Ring::lost : Ring::won);
        if (bracket_.has_third_place_match()) {
            draw_third_place();
        }
    }
    draw_remark(page_);
}

void BracketBoard::draw_third_place() const {
    constexpr int apart = 32;
    draw_tag(engine_, match_title(engine_.strings, bracket_, Bracket::third_place), third_place_middle - Point{0, 35},
             styles::bold, 2 * (screen.centre().x - finalist_x + portrait_radius));
    if (bracket_.place_after_finalists() == medal_count) {
        engine_.canvas.sprite(view_.art->clip("medal_3"), third_place_middle);
    }
    const Bracket::Rivals rivals = bracket_.rivals(Bracket::third_place);
    for (const int side : {0, 1}) {
        draw_portrait(rivals.at(side), third_place_middle + Point{side == 0 ? -apart : apart, 0},
                      view_.ring_in(Bracket::third_place, rivals.at(side)));
    }
    draw_remark(Bracket::third_place);
}

void BracketBoard::draw_remark(int match) const {
    const Bracket::Outcome outcome = bracket_.outcome(match);
    std::string_view key;
    if (outcome == Bracket::Outcome::walkover || outcome == Bracket::Outcome::forfeit) {
        key = "tournament.remark.walkover";
    } else if (bracket_.is_postponed(match) && view_.next != match) {
        key = "tournament.remark.postponed";
    } else if (view_.tournament.replays(match) > 0) {
        key = "tournament.remark.replay";
    }
    if (!key.empty()) {
        const int below = match == Bracket::third_place ? 15 : portrait_radius;
        draw_tag(engine_, engine_.strings(key), spot_of(match) + Point{0, below}, styles::body.in(colours::gold),
                 2 * column_pitch);
    }
}

void BracketBoard::draw_advance() const {
    if (advance_.share >= 1 || advance_.match == Bracket::third_place) {
        return;
    }
    const std::optional<int> winner = bracket_.at(advance_.match);
    const std::array<Point, 4> path =
        cord(2 * slot_of(advance_.match) + (bracket_.rivals(advance_.match)[0] == winner ? 0 : 1));
    const auto length = [&path](std::size_t leg) { return Vector{path.at(leg) - path.at(leg - 1)}.length(); };
    double to_go = ease_in_out(advance_.share) * (length(1) + length(2) + length(3));
    std::size_t leg = 1;
    for (; leg + 1 < path.size() && to_go >= length(leg); ++leg) {
        to_go -= length(leg);
    }
    const Vector at = Vector{path.at(leg - 1)} + Vector{path.at(leg) - path.at(leg - 1)} * (to_go / length(leg));
    draw_portrait(winner, at.rounded(), Ring::next);
}

} // namespace breath
