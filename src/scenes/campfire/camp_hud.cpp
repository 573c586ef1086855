#include "scenes/campfire/camp_hud.hpp"

#include "engine/engine.hpp"

namespace breath {
namespace {

constexpr Rect caller_panel{4, 4, 196, 58};
constexpr Rect leavers_panel{480, 4, 156, 58};
constexpr Rect marquee{202, 4, 276, 58};
constexpr int title_pitch = 20;
constexpr std::size_t leavers_listed = 2;
constexpr int label_height = 13;
constexpr int badge_width = 21;
constexpr int half_child_width = 16;
/// Any lower, and a label would meet the prompts.
constexpr int max_label_y = 328;
constexpr int label_margin = 3;
/// With more children than this, labels that held tokens would run into each other.
constexpr std::size_t max_children_with_tokens = 8;

std::string direction_id(Direction direction) {
    return direction == Direction::anticlockwise ? "anticlockwise" : "clockwise";
}

/// A label lies outside the ring, where it covers nobody: over the head at the back, beside the child at the sides
/// and under the feet in front.
Rect label_area(const Camp& camp, int child, int width) {
    const Vector outward = Ring::outward(camp.ring().seat(child).degrees);
    const double aside = std::clamp(outward.x * 1.25, -1.0, 1.0);
    const double below = std::clamp(outward.y * 1.15, -1.0, 1.0);
    const Point feet = camp.feet(child);
    const int top = nearest(std::lerp(camp.head(child).y - label_height - 4, feet.y + 1, (below + 1) / 2));
    return {feet.x + nearest(std::pow(aside, 3) * (width / 2.0 + half_child_width)) - width / 2,
            std::min(top, max_label_y), width, label_height};
}

/// Draws the name, and the token if there is room. Returns the label's area.
Rect draw_label(Engine& engine, const Camp& camp, int child, std::string_view badge, int name_room) {
    Canvas& canvas = engine.canvas;
    const Child& labelled = camp.camper(child).child;
    const int token_room = camp.seated().size() <= max_children_with_tokens ? badge_width : 0;
    const std::string name = canvas.font(Face::body).elided(labelled.name, name_room);
    const Rect area = label_area(camp, child, token_room + canvas.width(name) + 2 * label_margin);
    canvas.box(engine.kit("tag"), {area.x + token_room / 2, area.y, area.width - token_room / 2, area.height});
    canvas.text(name, area.corner() + Point{token_room + label_margin, 3},
                styles::body.in(child == camp.counted() ? colours::gold : colours::pale));
    if (token_room > 0) {
        const Point middle = area.corner() + Point{badge_width / 2, label_height / 2};
        canvas.sprite(engine.kit(badge), middle);
        canvas.text(std::to_string(labelled.token), middle - Point{0, 3}, styles::body.in(colours::white).centred());
    }
    return area;
}

void draw_number_said(Engine& engine, Point tail, const Counting& counting) {
    Canvas& canvas = engine.canvas;
    const std::string number = std::to_string(counting.number) + (counting.landed() ? "!" : "");
    const int width = std::max(canvas.width(number, Face::title) + 14, 28);
    const Rect bubble{tail.x - width / 2, tail.y - 35, width, 28};
    canvas.box(engine.kit("bubble"), bubble);
    canvas.sprite(engine.kit("bubble_tail"), {tail.x, bubble.bottom() - 1});
    canvas.text(number, {tail.x, bubble.y + 7},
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
    const int name_room = camp.seated().size() <= 12 ? 44 : 32;
    for (const int child : camp.seated()) {
        if (child != camp.counted() && !camp.ring().seat(child).far_off) {
            draw_label(engine, camp, child, counting && counting->count.caller == child ? "badge_lit" : "badge",
                       name_room);
        }
    }
    if (const auto child = camp.counted(); child && counting) {
        const Rect label = draw_label(engine, camp, *child, counting->landed() ? "badge_out" : "badge", name_room);
        const Point head = camp.head(*child);
        draw_number_said(engine, {head.x, std::min(head.y, label.y) - 1}, *counting);
    }
}

void draw_caller_panel(Engine& engine, const Camp& camp, const Count& count) {
    Canvas& canvas = engine.canvas;
    const Point corner = caller_panel.corner();
    const std::string direction = direction_id(count.direction);
    canvas.box(engine.kit("panel"), caller_panel);
    canvas.sprite(camp.face(count.caller), corner + Point{24, 29});
    canvas.text(engine.strings("campfire.token_of", {{"name", camp.camper(count.caller).child.name}}),
                corner + Point{44, 10}, styles::bold.within(caller_panel.width - 54));
    const int token_right = 44 + canvas.text(std::to_string(count.token), corner + Point{44, 28}, styles::title);
    canvas.sprite(engine.kit("turn_" + direction), corner + Point{token_right + 16, 35});
    const Point words = corner + Point{token_right + 32, 25};
    canvas.text(engine.strings("campfire." + direction + ".parity"), words, styles::quiet);
    canvas.text(engine.strings("campfire." + direction + ".name"), words + Point{0, line_pitch},
                styles::body.in(colours::cream));
}

void draw_large(Canvas& canvas, std::string_view words, const Rect& area, TextStyle style) {
    const auto height_of = [&](const std::vector<std::string>& lines, int pitch) {
        return (static_cast<int>(lines.size()) - 1) * pitch + capital_height(style.face);
    };
    int pitch = title_pitch;
    std::vector<std::string> lines = canvas.font(style.face).wrapped(words, area.width);
    if (height_of(lines, pitch) > area.height) {
        style.face = Face::bold;
        pitch = line_pitch;
        lines = canvas.font(style.face).wrapped(words, area.width);
    }
    while (height_of(lines, pitch) > area.height) {
        lines[lines.size() - 2] += " " + lines.back();
        lines.pop_back();
    }
    Point at{area.centre().x, area.centre().y - height_of(lines, pitch) / 2};
    for (const std::string& line : lines) {
        canvas.text(line, at, style.centred().within(area.width));
        at.y += pitch;
    }
}

void draw_marquee(Engine& engine, std::string_view words, const TextStyle& style) {
    engine.canvas.box(engine.kit("panel"), marquee);
    draw_large(engine.canvas, words, marquee.inset(9), style);
}

void draw_leavers_panel(Engine& engine, const Camp& camp, std::span<const Count> done, std::size_t left) {
    Canvas& canvas = engine.canvas;
    Point line = leavers_panel.corner() + Point{12, 10};
    const int width = leavers_panel.width - 24;
    canvas.box(engine.kit("panel"), leavers_panel);
    canvas.text(engine.strings("campfire.left", {{"left", left}}), line, styles::heading.within(width));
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
