#include "scenes/tournament/tournament_text.hpp"

#include "base/strings.hpp"
#include "base/text.hpp"
#include "engine/graphics/canvas.hpp"
#include "engine/graphics/font.hpp"
#include "session/duel_setup.hpp"

namespace breath {

std::string name_of(const Strings& strings, const TournamentPlayer& player) {
    return player.name.empty() ? cast_name(strings, player.character) : player.name;
}

std::vector<std::string> distinct_names(const Strings& strings, const std::vector<TournamentPlayer>& players) {
    constexpr std::size_t surely_shown = 8;
    std::vector<std::string> names;
    std::vector<std::u32string> beginnings;
    for (const TournamentPlayer& player : players) {
        names.push_back(name_of(strings, player));
        beginnings.push_back(decode_utf8(upper_case(names.back())).substr(0, surely_shown));
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (std::count(beginnings.begin(), beginnings.end(), beginnings[index]) > 1) {
            names[index] = strings("tournament.numbered", {{"number", index + 1}, {"name", names[index]}});
        }
    }
    return names;
}

std::string match_title(const Strings& strings, int place) {
    constexpr std::array rounds{"third", "final", "semi", "quarter", "opening"};
    std::size_t round = 0;
    for (; place > 0; place /= 2) {
        ++round;
    }
    return strings(std::string{"tournament.round."} + rounds.at(round));
}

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

void draw_name(Canvas& canvas, const std::string& name, const Rect& area, const TextStyle& style) {
    std::vector<std::string> lines{name};
    if (style.face != Face::title && area.height >= 2 * line_pitch) {
        const std::string first = canvas.font(style.face).wrapped(name, area.width).front();
        if (name.starts_with(first) && first.size() < name.size()) {
            lines = {first, std::string{trimmed(std::string_view{name}.substr(first.size()))}};
        }
    }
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
