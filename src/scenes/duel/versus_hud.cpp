#include "scenes/duel/versus_hud.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

/// Between the panels at the two sides of the screen.
constexpr Rect marker_room{166, 60, 308, 40};
constexpr int device_room = 50;
constexpr int die_room = 40;
constexpr Point first_portrait{26, 26};
constexpr Rect first_reach_plate{3, 103, 158, 34};
constexpr int wins_top = 40;
constexpr int final_wins_top = 108;

} // namespace

VersusHud::VersusHud(Engine& engine, const Seats& seats, const std::array<FighterSetup, 2>& sides,
                     std::optional<Wins> wins)
    : engine_(engine), seats_(seats), art_(engine), names_{sides[0].fighter.name, sides[1].fighter.name}, wins_(wins) {}

void VersusHud::draw_stage(const Stage& stage, const Arena& arena, std::optional<int> awaited) const {
    stage.draw_behind_actors(engine_.canvas);
    if (awaited) {
        draw_floor(*awaited, arena.home(*awaited));
    }
    stage.draw_actors(engine_.canvas);
}

void VersusHud::draw_marker(const Arena& arena, int side, std::string_view role_key) const {
    const int x = arena.home(side).x;
    art_.draw_moving(clip(side, "pointer"), {x, marker_room.bottom() - 2});
    draw_plate(side, names_.at(side), engine_.strings(role_key, {{"device", device_name(side)}}), {x, marker_room.y},
               true);
}

void VersusHud::draw_picker(int side, Point top_centre, Point arrow) const {
    const std::string name = engine_.canvas.font(Face::bold).elided(names_.at(side), 170);
    art_.draw_moving(clip(side, "pointer"), arrow);
    draw_plate(side, engine_.strings("draft.turn", {{"name", name}}), device_name(side), top_centre, false);
}

void VersusHud::draw_plate(int side, const std::string& title, const std::string& detail, Point top_centre,
                           bool with_die) const {
    Canvas& canvas = engine_.canvas;
    const int margins = device_room + (with_die ? die_room : 12);
    const int room = marker_room.width - margins;
    const Face face = canvas.width(title, Face::title) <= room ? Face::title : Face::bold;
    const int width = std::min(std::max(canvas.width(title, face), canvas.width(detail)), room) + margins;
    const Rect plate{std::clamp(top_centre.x - width / 2, marker_room.x, marker_room.right() - width), top_centre.y,
                     width, marker_room.height};
    canvas.box(clip(side, "plate"), plate);
    canvas.sprite(art_.device_picture(seats_.device(side), seats_.splits_keyboard()),
                  {plate.x + device_room / 2 + 1, plate.centre().y});
    canvas.text(title, {plate.x + device_room, plate.y + 15 - capital_height(face) / 2},
                TextStyle{.face = face, .colour = colours::white}.within(room));
    canvas.text(detail, {plate.x + device_room, plate.y + 26}, styles::body.in(colours::cream).within(room));
    if (with_die) {
        canvas.sprite(art_.clip("die"), {plate.right() - die_room / 2, plate.centre().y});
    }
}

void VersusHud::draw_score(std::optional<int> winner) const {
    Canvas& canvas = engine_.canvas;
    for (const int player : {0, 1}) {
        canvas.sprite(art_.clip(player, "portrait_ring"),
                      {player == 0 ? first_portrait.x : screen.width - first_portrait.x, first_portrait.y});
    }
    if (!wins_) {
        return;
    }
    const TextStyle style{.face = winner ? Face::numerals : Face::bold, .colour = colours::white};
    const int padding = winner ? 8 : 5;
    const Point top{screen.centre().x, winner ? final_wins_top : wins_top};
    const int height = capital_height(style.face) + 2 * padding;
    for (const int player : {0, 1}) {
        const std::string count =
            std::to_string(wins_->at(player) + (winner && seats_.player(*winner) == player ? 1 : 0));
        const int width = canvas.width(count, style.face) + 4 * padding;
        const Rect plate{player == 0 ? top.x - 8 - width : top.x + 8, top.y, width, height};
        canvas.box(art_.clip(player, "plate"), plate);
        canvas.text(count, {plate.centre().x, plate.y + padding}, style.centred());
    }
    canvas.sprite(art_.clip("star"), top + Point{0, height / 2});
    if (winner) {
        draw_tag(engine_, engine_.strings("versus.wins"), top + Point{0, height + 1}, styles::heading, screen.width);
    }
}

void VersusHud::draw_reach(int side, int low, int high) const {
    Canvas& canvas = engine_.canvas;
    const Rect plate = first_reach_plate.moved(
        {seats_.player(side) == 0 ? 0 : screen.width - first_reach_plate.right() - first_reach_plate.x, 0});
    canvas.box(clip(side, "plate"), plate);
    canvas.text(names_.at(side), {plate.centre().x, plate.y + 7},
                styles::bold.in(colours::white).centred().within(plate.width - 14));
    canvas.text(engine_.strings(low < high ? "versus.reach" : "versus.no_reach", {{"low", low}, {"high", high}}),
                {plate.centre().x, plate.y + 19}, styles::body.in(colours::cream).centred());
}

std::optional<VersusHud> versus_hud(Engine& engine, const Seats& seats, const std::array<FighterSetup, 2>& sides,
                                    std::optional<Wins> wins) {
    return seats.two_people() ? std::make_optional<VersusHud>(engine, seats, sides, wins) : std::nullopt;
}

} // namespace breath
