#include "scenes/tournament/bracket_board.hpp"

#include "engine/easing.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/tournament/tournament_text.hpp"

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
constexpr Point badge_offset{13, 12};

/// The first place of the same round, which is also how many places the round has.
int first_of_round(int place) {
    int first = 1;
    while (2 * first <= place) {
        first *= 2;
    }
    return first;
}

bool on_right(int place) {
    return place >= first_of_round(place) * 3 / 2;
}

int mirrored(int x, int place) {
    return on_right(place) ? screen.width - x : x;
}

/// The x of the place's column, before mirroring for the right half.
int column_x(int place) {
    int x = finalist_x;
    for (int first = first_of_round(place); first > 2; first /= 2) {
        x -= column_pitch;
    }
    return x;
}

int row_y(int place) {
    const int rows = std::max(first_of_round(place) / 2, 1);
    return board.y + (2 * (place % rows) + 1) * board.height / (2 * rows);
}

Rect name_plate(const Rect& plate, int place) {
    const int portrait = 2 * portrait_radius + 3;
    return {plate.x + (on_right(place) ? name_margin : portrait), plate.y, plate.width - portrait - name_margin,
            plate.height};
}

} // namespace

BracketBoard::BracketBoard(Engine& engine, const Atlas& art, const Tournament& tournament)
    : engine_(engine), art_(art), bracket_(tournament.bracket()),
      names_(distinct_names(engine.strings, tournament.players)) {
    const int room = name_plate(plate(bracket_.width()), bracket_.width()).width;
    for (std::size_t index = 0; index < names_.size(); ++index) {
        looks_.push_back(engine.atlases.load(tournament.players[index].character + "_map"));
        face_ = std::min(face_, largest_face(engine.canvas, names_[index], room));
    }
    for (int place = 2; place < 2 * bracket_.width(); ++place) {
        if (place < bracket_.width() || bracket_.at(place)) {
            places_.push_back(place);
        }
    }
}

Point BracketBoard::spot(int place) const {
    if (place <= Bracket::champion) {
        return place == Bracket::champion ? board.centre() : third_place_middle;
    }
    if (place < bracket_.width()) {
        return {mirrored(column_x(place), place), row_y(place)};
    }
    const Rect area = plate(place);
    return {on_right(place) ? area.right() - portrait_radius : area.x + portrait_radius, area.centre().y};
}

void BracketBoard::draw() const {
    draw_cords();
    const auto shown_at = [this](int place) {
        return place == arrival_.match && arrival_.share < 1 ? std::nullopt : bracket_.at(place);
    };
    for (const int place : places_) {
        if (place >= bracket_.width()) {
            draw_plate(place);
        }
        const bool passed = bracket_.is_bye(place / 2);
        draw_portrait(shown_at(place), spot(place),
                      passed ? Status::waiting : status_in(place / 2, bracket_.at(place)));
    }
    engine_.canvas.sprite(art_.clip("plinth"), spot(Bracket::champion));
    engine_.canvas.sprite(art_.clip("trophy"), trophy_foot);
    draw_portrait(shown_at(Bracket::champion), spot(Bracket::champion), Status::won);
    if (std::ssize(names_) > min_players) {
        draw_third_place();
    }
    draw_arrival();
}

BracketBoard::Status BracketBoard::status_in(int match, std::optional<int> player) const {
    if (!bracket_.at(match)) {
        return bracket_.next() == match ? Status::next : Status::waiting;
    }
    return bracket_.at(match) == player ? Status::won : Status::lost;
}

std::array<Point, 4> BracketBoard::cord(int place) const {
    const Point from = spot(place);
    const Point to = spot(place / 2);
    const int elbow = to.x + (on_right(place) ? 1 : -1) * elbow_distance;
    return {from, Point{elbow, from.y}, Point{elbow, to.y}, to};
}

Rect BracketBoard::plate(int place) const {
    constexpr int height = 32;
    const int inner_edge = column_x(place) + portrait_radius;
    const int width = std::min(inner_edge - board.x, max_plate_width);
    const int y = row_y(bracket_.is_bye(place / 2) ? place / 2 : place);
    return {on_right(place) ? screen.width - inner_edge : inner_edge - width, y - height / 2, width, height};
}

void BracketBoard::draw_cords() const {
    // A winner's cord is thick and twisted, and is drawn over the segment that it shares with the loser's.
    for (const bool won : {false, true}) {
        for (const int inset : {0, 1}) {
            for (const int place : places_) {
                if (won != (status_in(place / 2, bracket_.at(place)) == Status::won)) {
                    continue;
                }
                const std::array<Point, 4> path = cord(place);
                const int thickness = (won ? cord_width : cord_width - 2) - 2 * inset;
                for (std::size_t leg = 1; leg < path.size(); ++leg) {
                    const Point from = path.at(leg - 1);
                    const Point to = path.at(leg);
                    const Rect stretch{std::min(from.x, to.x) - thickness / 2, std::min(from.y, to.y) - thickness / 2,
                                       std::abs(to.x - from.x) + thickness, std::abs(to.y - from.y) + thickness};
                    if (won && inset == 1) {
                        engine_.canvas.box(art_.clip("cord"), stretch);
                    } else {
                        engine_.canvas.fill(stretch, inset == 0 ? colours::ink : colours::silver);
                    }
                }
            }
        }
    }
}

void BracketBoard::draw_plate(int place) const {
    const std::optional<int> player = bracket_.at(place);
    int reached = place;
    while (reached > Bracket::champion && bracket_.at(reached / 2) == player) {
        reached /= 2;
    }
    Status status = reached == Bracket::champion ? Status::next : status_in(reached / 2, player);
    if (const auto [upper, lower] = bracket_.rivals(Bracket::third_place);
        upper && lower && (player == upper || player == lower)) {
        status = status_in(Bracket::third_place, player);
    }
    if (bracket_.loser(Bracket::champion) == player) {
        // Second place is on the podium too.
        status = Status::won;
    }
    const Rect area = plate(place);
    TextStyle style = status == Status::next ? styles::heading : styles::bold.in(colours::white);
    std::string_view frame = status == Status::next ? "plate_next" : "plate";
    if (status == Status::lost) {
        style = styles::bold.in(colours::grey);
        frame = "plate_out";
    }
    style.face = face_;
    // Its outer end is hidden behind the portrait.
    engine_.canvas.box(art_.clip(frame), {area.x + (on_right(place) ? 0 : portrait_radius), area.y,
                                          area.width - portrait_radius, area.height});
    draw_name(engine_.canvas, name(player.value()), name_plate(area, place),
              on_right(place) ? style.flush_right() : style);
    if (bracket_.is_bye(place / 2)) {
        draw_tag(engine_, engine_.strings("tournament.bye"), {name_plate(area, place).centre().x, area.bottom() - 2},
                 styles::quiet, area.width);
    }
}

void BracketBoard::draw_portrait(std::optional<int> player, Point at, Status status) const {
    Canvas& canvas = engine_.canvas;
    canvas.sprite(art_.clip(player ? "medallion" : "socket"), at);
    if (!player) {
        return;
    }
    canvas.sprite(looks_.at(*player)->clip("portrait"), at, {.flip = at.x > screen.centre().x});
    constexpr std::array rings{"ring", "ring_next", "ring_won", "ring_lost"};
    canvas.sprite(art_.clip(rings.at(static_cast<std::size_t>(status))), at);
    if (status == Status::won || status == Status::lost) {
        const int inward = at.x > screen.centre().x ? -1 : 1;
        canvas.sprite(art_.clip(status == Status::won ? "won" : "lost"),
                      at + Point{inward * badge_offset.x, badge_offset.y});
    }
}

void BracketBoard::draw_third_place() const {
    constexpr int apart = 32;
    draw_tag(engine_, match_title(engine_.strings, Bracket::third_place), third_place_middle - Point{0, 35},
             styles::bold, 2 * (screen.centre().x - finalist_x + portrait_radius));
    engine_.canvas.sprite(art_.clip("medal_3"), third_place_middle);
    const auto rivals = bracket_.rivals(Bracket::third_place);
    for (const int side : {0, 1}) {
        draw_portrait(rivals.at(side), third_place_middle + Point{side == 0 ? -apart : apart, 0},
                      status_in(Bracket::third_place, rivals.at(side)));
    }
}

void BracketBoard::draw_arrival() const {
    if (arrival_.share >= 1 || arrival_.match == Bracket::third_place) {
        return;
    }
    const std::optional<int> winner = bracket_.at(arrival_.match);
    const std::array<Point, 4> path = cord(2 * arrival_.match + (bracket_.rivals(arrival_.match)[0] == winner ? 0 : 1));
    const auto length = [&path](std::size_t leg) { return Vector{path.at(leg) - path.at(leg - 1)}.length(); };
    double to_go = ease_in_out(arrival_.share) * (length(1) + length(2) + length(3));
    std::size_t leg = 1;
    for (; leg + 1 < path.size() && to_go >= length(leg); ++leg) {
        to_go -= length(leg);
    }
    const Vector at = Vector{path.at(leg - 1)} + Vector{path.at(leg) - path.at(leg - 1)} * (to_go / length(leg));
    draw_portrait(winner, at.rounded(), Status::next);
}

} // namespace breath
