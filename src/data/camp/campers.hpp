#pragma once

#include <string>
#include <vector>

#include "rules/circle.hpp"
#include "rules/dice.hpp"

namespace breath {

/// Looks are numbered from 0: girls are even, and boys odd. The named children come first, and the rest are mixed.
inline constexpr int named_look_count = 12;
inline constexpr int look_count = 100;

struct Camper {
    Child child;
    /// Less than `look_count`.
    int look = 0;
    bool absent = false;

    bool operator==(const Camper&) const = default;
};

/// One group of a camp, in order of entry.
struct Circle {
    std::vector<Camper> campers;
    /// May be empty.
    std::string name;
    /// The group's name in the roster that it came from, so that a later version of that roster can replace it.
    std::string origin;
    /// It has changes that importing a file again would not restore.
    bool edited = false;
    bool in_show = true;

    /// Includes the absent.
    std::vector<Child> children() const;
    std::size_t present() const;
    /// Adds a child at the end, with one of the least used looks, and if possible one that suits the name.
    void add(Child child);
    /// Gives a child the next unused look. If all are in use, the child swaps with someone who has the next look.
    void change_look(int child);
    void deal(Random& dealer);

    bool operator==(const Circle&) const = default;
};

} // namespace breath
