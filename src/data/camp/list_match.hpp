#pragma once

#include <optional>

#include "data/camp/roster_book.hpp"

namespace breath {

/// Who is who between the circles that were there and those of a new list. Nothing is matched twice.
struct ListMatch {
    /// For each new circle, the old one that it is a version of.
    std::vector<std::optional<std::size_t>> circles;
    /// For each child of each new circle, where they were.
    std::vector<std::vector<std::optional<ChildPlace>>> children;
    /// The old children who were looked for in the new list, and are not on it.
    std::vector<ChildPlace> gone;
};

/// For a list that replaces everything. A child is looked for in every old circle, and a renamed circle is known by
/// its children.
ListMatch match_everywhere(const std::vector<Circle>& old, const std::vector<Circle>& fresh);

/// For a list that is added, whose Maria is seldom the Maria of another class. It considers only the old circles that
/// have the same name or the same children as a new one.
ListMatch match_same_circles(const std::vector<Circle>& old, const std::vector<Circle>& fresh);

} // namespace breath
