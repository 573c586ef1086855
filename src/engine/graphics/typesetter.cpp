#include "engine/graphics/typesetter.hpp"

#include <utility>

namespace breath {

Typesetter::Typesetter(const std::filesystem::path& folder)
    : fonts_{Font{folder / "body.ttf", capital_height(Face::body)},
             Font{folder / "bold.ttf", capital_height(Face::bold)},
             Font{folder / "title.ttf", capital_height(Face::title)},
             Font{folder / "numerals.ttf", capital_height(Face::numerals)}} {}

const TypesetLine& Typesetter::set(std::string_view text, const TextStyle& style) {
    const auto [entry, is_new] = lines_.try_emplace(
        Key{text, style.face, style.colour.argb, style.shade.argb, style.outline.argb, style.max_width});
    TypesetLine& line = entry->second;
    line.used = true;
    if (is_new) {
        const Font& face = font(style.face);
        line.text = face.elided(text, style.max_width > 0 ? style.max_width : screen.width);
        line.width = face.width(line.text);
        line.picture = face.paint(line.text, style);
        line.offset = {-1, -face.capital_top()};
    }
    return line;
}

void Typesetter::sweep() {
    for (auto entry = lines_.begin(); entry != lines_.end();) {
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : lines_.erase(entry);
    }
}

} // namespace breath
