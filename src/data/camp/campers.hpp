#pragma once

#include <array>
#include <string>
#include <string_view>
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

/// What is left of a name without its case, accents, spaces and punctuation, by which names are compared.
std::string name_key(std::string_view name);

/// How many children have each look.
using LookCounts = std::array<int, look_count>;

/// One of the looks least used in the circle. Of those it prefers one that suits the name, then one rare in the camp.
int look_for(std::string_view name, const LookCounts& in_circle, const LookCounts& in_camp = {});

/// One group of a camp, in order of entry.
struct Circle {
    std::vector<Camper> campers;
    /// May be empty.
    std::string name;
    /// The group's name in the list that it came from, by which a later list finds it even after a rename.
    std::string origin;
    /// It was typed, pasted or changed by hand. Only the sample circle has neither this nor an origin.
    bool edited = false;
    bool in_show = true;

    /// Includes the absent.
    std::vector<Child> children() const;
    std::size_t present() const;
    /// Whether it is the untouched sample, or has neither a name nor children.
    bool is_placeholder() const;
    /// Adds a child at the end, with a look of their own.
    void add(Child child);
    /// The first child who has that look, or null.
    const Camper* wearer_of(int look) const;
    /// If another child has that look, the two swap.
    void set_look(std::size_t child, int look);
    void mark_all_here();
    /// Ignores case and accents.
    void sort_by_name();
    void deal(Random& dealer);

    bool operator==(const Circle&) const = default;
};

} // namespace breath
