#pragma once

#include "data/camp/roster_book.hpp"

namespace breath {

class Strings;

/// The circles of one show, as seated. Each has a name and at least one child, and the absent are left out.
struct Playlist {
    std::vector<Circle> circles;
    bool shuffles_seats = false;
    /// Whether the last circle is a final between the winners of the others.
    bool has_final = false;

    bool is_final(std::size_t place) const { return has_final && place + 1 == circles.size(); }
    bool is_shuffled(std::size_t place) const { return shuffles_seats || is_final(place); }
    /// The circles other than the final.
    std::size_t group_count() const { return circles.size() - (has_final ? 1 : 0); }
};

/// A circle's own name, or "Group 3" for the third of the book.
std::string circle_name(const RosterBook& book, std::size_t place, const Strings& strings);

/// The circles that will play, in the book's order. To shuffle the seats, call `shuffle_seats` next.
Playlist playlist_of(const RosterBook& book, const Strings& strings);

/// Deals the children of each circle to its seats at random. The tokens stay on the seats, which fixes the winning
/// seat and so gives every child the same chance. If tokens went with the children, an odd token would always beat an
/// even one in a circle of two.
void shuffle_seats(Playlist& playlist, Random& random);

/// Adds the final, with its seats dealt as by `shuffle_seats`. Winners of one name get their group's name after it.
void add_final(Playlist& playlist, Random& random, const Strings& strings);

const Camper& last_camper(const Circle& circle);

} // namespace breath
