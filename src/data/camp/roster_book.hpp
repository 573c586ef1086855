#pragma once

#include <compare>
#include <string_view>

#include "data/camp/campers.hpp"

namespace breath {

class JsonArchive;

/// Even with the longest names, this many fit a save file's limits on size and on the number of values.
inline constexpr std::size_t max_saved_circles = 200;
inline constexpr std::size_t max_saved_children = 2'000;

/// Where a child is in a book.
struct ChildPlace {
    std::size_t circle = 0;
    std::size_t child = 0;

    auto operator<=>(const ChildPlace&) const = default;
};

/// All of a camp's groups, and how their show is to be played.
struct RosterBook {
    std::vector<Circle> circles;
    bool shuffles_seats = false;

    const Camper& at(ChildPlace place) const { return circles.at(place.circle).campers.at(place.child); }
    /// Whether it has any children of the host's own.
    bool has_names() const;
    /// The children whose names hold every word of the query, whatever their case and accents. Names that begin with
    /// the query come first.
    std::vector<ChildPlace> find(std::string_view query) const;
    /// Moves a child to the end of another circle, with their token, look and absence. That circle must have room.
    void move_child(ChildPlace from, std::size_t to);
    /// A copy with only the first circles that fit in a save file.
    RosterBook truncated_for_saving() const;

    bool operator==(const RosterBook&) const = default;
};

void serialize(const JsonArchive& archive, RosterBook& book);
/// For the name of a child or a group.
void serialize_name(const JsonArchive& archive, std::string& name);

} // namespace breath
