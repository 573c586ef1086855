#pragma once

#include "engine/geometry.hpp"
#include "engine/graphics/font.hpp"

#include <array>
#include <map>
#include <string>
#include <tuple>

namespace breath {

/// A line of text, ready to draw.
struct TypesetLine {
    /// What is left of the text after any cut.
    std::string text;
    int width = 0;
    Bitmap picture;
    /// The picture's position, relative to the top left of the first capital.
    Point offset;
    bool used = true;
};

/// Holds the fonts, and keeps each line's picture for as long as it is on screen.
class Typesetter {
public:
    explicit Typesetter(const std::filesystem::path& folder);

    const Font& font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
    const TypesetLine& set(std::string_view text, const TextStyle& style);

    /// Forgets the lines that were not drawn since the last sweep.
    void sweep();

private:
    using Key = std::tuple<std::string, Face, std::uint32_t, std::uint32_t, std::uint32_t, int>;

    std::array<Font, 4> fonts_;
    std::map<Key, TypesetLine> lines_;
};

} // namespace breath
