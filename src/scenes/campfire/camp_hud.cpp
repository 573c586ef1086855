#include "scenes/campfire/camp_hud.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr Rect caller_panel{4, 4, 196, 58};
constexpr Rect leavers_panel{480, 4, 156, 58};
constexpr std::size_t leavers_listed = 2;
/// With more than this, names would cover faces.
constexpr std::size_t most_named_children = 8;

std::string direction_id(Direction direction) {
    return direction == Direction::anticlockwise ? "anticlockwise" : "clockwise";
}

/// At the sides of the ring, straight above one head is the next child's face, so badges there lean outward.
Point badge_place(const Camp& camp, int child) {
    const double sideways = (camp.feet(child).x - Ring::centre.x) / 150.0;
    const double lean = std::pow(sideways, 5);
    return camp.head(child) + Point{nearest(30 * lean), nearest(-11 + 20 * std::abs(lean))};
}

void draw_badge(Engine& engine, const Camp& camp, int child, std::string_view badge) {
    const Point at = badge_place(camp, child);
    engine.canvas.sprite(engine.kit(badge), at);
    engine.canvas.text(std::to_string(camp.camper(child).child.token), at - Point{0, 3},
                       styles::body.in(colours::white).centred());
}

void draw_name(Engine& engine, const Camp& camp, int child, bool counted) {
    const Point feet = camp.feet(child);
    draw_tag(engine, camp.camper(child).child.name, {feet.x, std::min(feet.y + 3, 329)},
             counted ? styles::heading : styles::body, counted ? 150 : 64);
}

void draw_number_said(Engine& engine, const Camp& camp, int child, const Counting& counting) {
    Canvas& canvas = engine.canvas;
    const std::string number = std::to_string(counting.number) + (counting.landed() ? "!" : "");
    const int width = std::max(canvas.width(number, Face::title) + 14, 28);
    const Point head = camp.head(child);
    const Rect bubble{head.x - width / 2, head.y - 38, width, 28};
    canvas.box(engine.kit("bubble"), bubble);
    canvas.sprite(engine.kit("bubble_tail"), {head.x, bubble.bottom() - 1});
    canvas.text(number, {head.x, bubble.y + 7},
                (counting.landed() ? styles::title : styles::title.in(colours::white)).centred());
}

} // namespace

void draw_direction_arrows(Canvas& canvas, const Atlas& effects, Direction direction) {
    constexpr int spacing = 15;
    constexpr int half_arc = 45;
    // In front of the fire, anticlockwise is to the right.
    const int sign = direction == Direction::anticlockwise ? 1 : -1;
    const double drift = std::fmod(canvas.clock() * 30, spacing);
    for (int along = -half_arc; along < half_arc; along += spacing) {
        canvas.sprite(effects.clip("chevron"), Ring::on_ground(270 + sign * (along + drift), 0.5).rounded(),
                      {.flip = sign < 0});
    }
}

void draw_child_labels(Engine& engine, const Camp& camp, const std::optional<Counting>& counting) {
    for (const int child : camp.seated()) {
        if (child == camp.counted() || camp.ring().seat(child).far_off) {
            continue;
        }
        const bool calls = counting && counting->count.caller == child;
        draw_badge(engine, camp, child, calls ? "badge_lit" : "badge");
        if (camp.seated().size() <= most_named_children) {
            draw_name(engine, camp, child, false);
        }
    }
    if (const auto child = camp.counted(); child && counting) {
        draw_name(engine, camp, *child, true);
        draw_number_said(engine, camp, *child, *counting);
    }
}

void draw_caller_panel(Engine& engine, const Camp& camp, const Count& count) {
    Canvas& canvas = engine.canvas;
    const Point corner = caller_panel.corner();
    const std::string direction = direction_id(count.direction);
    canvas.box(engine.kit("panel"), caller_panel);
    canvas.sprite(camp.clip(count.caller, "face"), corner + Point{24, 29});
    canvas.text(engine.strings("campfire.token_of", {{"name", camp.camper(count.caller).child.name}}),
                corner + Point{44, 10}, styles::bold.within(caller_panel.width - 54));
    const int token_right = 44 + canvas.text(std::to_string(count.token), corner + Point{44, 28}, styles::title);
    canvas.sprite(engine.kit("turn_" + direction), corner + Point{token_right + 16, 35});
    const Point words = corner + Point{token_right + 32, 25};
    canvas.text(engine.strings("campfire." + direction + ".parity"), words, styles::quiet);
    canvas.text(engine.strings("campfire." + direction + ".name"), words + Point{0, line_pitch},
                styles::body.in(colours::cream));
}

void draw_leavers_panel(Engine& engine, const Camp& camp, std::span<const Count> done, const std::string& heading) {
    Canvas& canvas = engine.canvas;
    Point line = leavers_panel.corner() + Point{12, 10};
    const int width = leavers_panel.width - 24;
    canvas.box(engine.kit("panel"), leavers_panel);
    canvas.text(heading, line, styles::heading.within(width));
    if (done.empty()) {
        canvas.text(engine.strings("campfire.nobody_out"), line + Point{0, 20}, styles::quiet);
    }
    for (std::size_t back = 0; back < std::min(done.size(), leavers_listed); ++back) {
        const std::size_t order = done.size() - back;
        line.y += 15;
        canvas.sprite(engine.kit("icon_marshmallow"), line + Point{5, 3});
        canvas.text(engine.strings("campfire.leaver",
                                   {{"order", order}, {"name", camp.camper(done[order - 1].out).child.name}}),
                    line + Point{16, 0},
                    styles::body.in(back == 0 ? colours::white : colours::grey).within(width - 16));
    }
}

} // namespace breath
