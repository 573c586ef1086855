#include "scenes/tournament/tournament_text.hpp"

#include "base/strings.hpp"
#include "base/text.hpp"
#include "engine/graphics/canvas.hpp"
#include "engine/graphics/font.hpp"

namespace breath {

Prompt seat_prompt(const Strings& strings, Controls controls, std::optional<Device> device) {
    std::string label = strings("tournament.seat.any");
    if (device && device->kind == DeviceKind::pad) {
        label = strings("tournament.seat.pad", {{"number", device->index + 1}});
    } else if (device && controls == Controls::one_keyboard) {
        label = strings(device->index == keyboard_left ? "tournament.seat.left" : "tournament.seat.right");
    } else if (device) {
        label = strings("tournament.seat.keyboard");
    }
    return {{Action::confirm}, label, device};
}

Face largest_face(const Canvas& canvas, std::string_view name, int width) {
    return canvas.width(name, Face::title) <= width ? Face::title : Face::bold;
}

void draw_name(Canvas& canvas, const std::string& name, const Rect& area, TextStyle style) {
    const auto lines_in = [&](Face face) {
        if (face != Face::title && area.height >= 2 * line_pitch) {
            const std::string first = canvas.font(face).wrapped(name, area.width).front();
            if (name.starts_with(first) && first.size() < name.size()) {
                return std::vector{first, std::string{trimmed(std::string_view{name}.substr(first.size()))}};
            }
        }
        return std::vector{name};
    };
    std::vector<std::string> lines = lines_in(style.face);
    const bool splits_a_word = lines.size() > 1 && name[lines.front().size()] != ' ';
    if (style.face == Face::bold && (splits_a_word || canvas.width(lines.back(), style.face) > area.width)) {
        style.face = Face::body;
        lines = lines_in(style.face);
    }
    // It is the end of a short name that tells it from the others.
    lines.back() = canvas.font(style.face).elided_at_start(lines.back(), area.width);
    const int height = capital_height(style.face) + (static_cast<int>(lines.size()) - 1) * line_pitch;
    Point at{area.x - aligned_left(0, area.width, style.align), area.y + (area.height - height) / 2};
    for (const std::string& line : lines) {
        canvas.text(line, at, style.within(area.width));
        at.y += line_pitch;
    }
}

void draw_large_name(Canvas& canvas, const std::string& name, const Rect& area, const std::string& rival) {
    TextStyle style = styles::title.centred();
    style.face = largest_face(canvas, canvas.width(rival, Face::title) > canvas.width(name, Face::title) ? rival : name,
                              area.width);
    draw_name(canvas, name, area, style);
}

} // namespace breath
