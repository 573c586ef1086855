#pragma once

#include "engine/graphics/colour.hpp"

namespace breath {

/// The numerals face has only digits and their signs.
enum class Face { body, bold, title, numerals };
enum class Align { left, centre, right };

/// The distance between lines of the body and bold faces.
inline constexpr int line_pitch = 12;

constexpr int capital_height(Face face) {
    if (face == Face::numerals) {
        return 21;
    }
    return face == Face::title ? 14 : 7;
}

/// Where something that wide begins, when it is aligned on x.
constexpr int aligned_left(int x, int width, Align align) {
    if (align == Align::left) {
        return x;
    }
    return align == Align::centre ? x - width / 2 : x - width;
}

struct TextStyle {
    Face face = Face::body;
    Colour colour = colours::pale;
    /// For the lower part of each letter, if it differs.
    Colour shade = colours::none;
    Colour outline = colours::ink;
    Align align = Align::left;
    /// Longer text is cut, and ends in an ellipsis. 0 sets no limit.
    int max_width = 0;

    constexpr TextStyle in(Colour other) const { return {face, other, colours::none, outline, align, max_width}; }
    constexpr TextStyle centred() const { return {face, colour, shade, outline, Align::centre, max_width}; }
    constexpr TextStyle flush_right() const { return {face, colour, shade, outline, Align::right, max_width}; }
    constexpr TextStyle within(int width) const { return {face, colour, shade, outline, align, width}; }
};

namespace styles {
inline constexpr TextStyle body{};
inline constexpr TextStyle quiet{.colour = colours::mist};
inline constexpr TextStyle warning{.colour = colours::coral};
inline constexpr TextStyle bold{.face = Face::bold};
inline constexpr TextStyle heading{.face = Face::bold, .colour = colours::cream, .shade = colours::gold};
inline constexpr TextStyle title{.face = Face::title, .colour = colours::cream, .shade = colours::gold};
inline constexpr TextStyle numerals{.face = Face::numerals, .colour = colours::cream, .shade = colours::gold};
/// For pale surfaces, where an outline would only blot the letters.
inline constexpr TextStyle printed{.colour = colours::bark, .outline = colours::none};
} // namespace styles

} // namespace breath
