#pragma once

#include <string>
#include <vector>

#include "journey/bots/bot.hpp"

namespace breath {

/// A constant rule that takes the place of the planner's thinking in one kind of decision. What it costs in wins shows
/// how much that decision matters.
struct Habit {
    enum class Kind {
        /// Takes the path whose good comes first in `order`.
        trail,
        /// Takes the path with the weaker guardian, and of equals the one whose good comes first.
        weakest,
        /// Fills the satchel for the most energy, the most embers, or the hardest typical hit.
        most_energy,
        most_embers,
        hardest_hit,
        /// At a rest, spends only on the cheapest rank, or only on the best ware.
        ranks,
        wares,
        /// Makes the swap whose winner comes first in `order`. With no order, it makes none.
        campfire,
    };

    Kind kind = Kind::trail;
    /// The names of goods, or the ids of children.
    std::vector<std::string> order;
};
inline constexpr std::array<std::string_view, 8> habit_names{"trail",       "weakest", "most_energy", "most_embers",
                                                             "hardest_hit", "ranks",   "wares",       "campfire"};

std::unique_ptr<Bot> planner_with_habit(Habit habit, const Family* family);

} // namespace breath
