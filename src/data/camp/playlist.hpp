#pragma once

#include "data/camp/roster_book.hpp"

namespace breath {

class Strings;

/// The circles of one show, as seated. Each has a name and at least one child, and the absent are left out.
struct Playlist {
    std::vector<Circle> circles;
    bool prize_draw = false;
};

/// A circle's own name, or "Group 3" for the third of the book.
std::string circle_name(const RosterBook& book, std::size_t place, const Strings& strings);

/// The circles that will play, in the book's order. For a prize draw, call `draw_seats` next.
Playlist playlist_of(const RosterBook& book, const Strings& strings);

/// Deals the children of each circle to its seats at random. The tokens stay on the seats, which fixes the winning
/// seat and so gives every child the same chance. If tokens went with the children, an odd token would always beat an
/// even one in a circle of two.
void draw_seats(Playlist& playlist, Random& random);

const Camper& last_camper(const Circle& circle);

} // namespace breath
