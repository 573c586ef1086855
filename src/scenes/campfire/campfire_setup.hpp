#pragma once

#include "rules/circle.hpp"

#include <deque>
#include <filesystem>
#include <utility>
#include <vector>

namespace breath {

class Strings;

struct Camper {
    Child child;
    /// A look of the children atlas.
    int look = 0;
};

struct Circle {
    std::vector<Camper> campers;
    /// The player has changed it by hand, so no file could bring it back.
    bool edited = false;

    std::vector<Child> children() const;
    /// Seats a child last, in a look that suits the name and is the least worn.
    void add(Child child);
};

struct CampfireSetup {
    std::vector<Circle> circles;
    int current = 0;
    /// Where the file picker opens.
    std::filesystem::path folder;
    /// Circles as they were before each of the latest edits, with their indices.
    std::deque<std::pair<int, Circle>> history;

    const Circle& circle() const { return circles.at(current); }
    /// The current circle, for one change by hand that `undo` can take back.
    Circle& edit();
    /// Returns false if there is nothing to take back.
    bool undo();
    /// Takes the circles of a file, and turns to the first of them. Edited circles stay; the others give way.
    void take(const std::vector<std::vector<Child>>& roster);
};

CampfireSetup usual_campfire(const Strings& strings);

} // namespace breath
