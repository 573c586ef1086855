#include "engine/ui/decor.hpp"

#include "engine/engine.hpp"

namespace breath {
namespace {

constexpr int ribbon_height = 36;
constexpr int ribbon_margin = 36;
constexpr int ribbon_text_middle = 15;
constexpr int min_ribbon_width = 150;
constexpr int stitch_pitch = 4;
constexpr int tag_height = 13;
constexpr int tag_margin = 4;

} // namespace

int draw_ribbon(Engine& engine, std::string_view text, Point top_centre, int max_width) {
    Canvas& canvas = engine.canvas;
    const int room = max_width - 2 * ribbon_margin;
    const TextStyle style = canvas.width(text, Face::title) <= room ? styles::title : styles::heading;
    const int needed = std::clamp(canvas.width(text, style.face) + 2 * ribbon_margin, min_ribbon_width, max_width);
    const int width = (needed + stitch_pitch - 1) / stitch_pitch * stitch_pitch;
    canvas.box(engine.kit("ribbon"), {top_centre.x - width / 2, top_centre.y, width, ribbon_height});
    canvas.text(text, top_centre + Point{0, ribbon_text_middle - capital_height(style.face) / 2},
                style.centred().within(room));
    return width;
}

void draw_tag(Engine& engine, std::string_view text, Point top_centre, const TextStyle& style, int max_width) {
    Canvas& canvas = engine.canvas;
    const int room = max_width - 2 * tag_margin;
    const Font& font = canvas.font(style.face);
    const int width = font.width(font.elided(text, room)) + 2 * tag_margin;
    canvas.box(engine.kit("tag"), {top_centre.x - width / 2, top_centre.y, width, tag_height});
    canvas.text(text, top_centre + Point{0, 3}, style.centred().within(room));
}

void draw_titled_panel(Engine& engine, const Rect& area, std::string_view title) {
    engine.canvas.box(engine.kit("panel"), area);
    draw_ribbon(engine, title, {area.centre().x, area.y - ribbon_height / 2}, std::max(area.width, min_ribbon_width));
}

} // namespace breath
