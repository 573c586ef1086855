#pragma once

#include "engine/graphics/text_style.hpp"
#include "rules/circle.hpp"
#include "scenes/campfire/camp.hpp"

#include <span>

namespace breath {

class Canvas;

/// The progress of a count.
struct Counting {
    Count count;
    /// The number last said; 0 before the first.
    int number = 0;

    bool landed() const { return number == count.token; }
};

/// Arrows on the ground that point in the direction of the count.
void draw_direction_arrows(Canvas& canvas, const Atlas& effects, Direction direction);

/// Draws the name tag of each child near the fire, and the number being said.
void draw_child_labels(Engine& engine, const Camp& camp, const std::optional<Counting>& counting,
                       Face face = Face::body);

/// Shows whose token is being counted, and in which direction.
void draw_caller_panel(Engine& engine, const Camp& camp, const Count& count);

/// Centres the text in the area, wrapped. It uses the title face if that fits, and otherwise the bold face.
void draw_large(Canvas& canvas, std::string_view words, const Rect& area, TextStyle style);

/// The top middle panel, with text large enough to read from the back of a room.
void draw_marquee(Engine& engine, std::string_view words, const TextStyle& style);

/// The marquee for a child who is out: the short name large, over the full name if there is room.
void draw_leaver_marquee(Engine& engine, const Camp& camp, int child);

/// A ribbon, or for words that would have to shrink on one, a panel with two large lines.
void draw_large_banner(Engine& engine, std::string_view words, Point top_centre);

/// Shows how many children are left, and the last ones to leave.
void draw_leavers_panel(Engine& engine, const Camp& camp, std::span<const Count> done, std::size_t left);

} // namespace breath
