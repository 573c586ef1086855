#pragma once

#include <set>
#include <string>

#include "journey/commands.hpp"

namespace breath {

/// What happened in one simulated run. docs/cli.md describes each figure.
struct RunLog {
    struct Attack {
        /// From 1.
        int level = 0;
        int number = 0;
        std::int64_t damage = 0;
    };

    std::set<std::string> seen;
    std::vector<const Foe*> foes;
    std::vector<Attack> attacks;
    std::vector<Good> goods;
    std::vector<const Teller*> tellers;
    /// The hero's energy at each guardian's gate.
    std::vector<int> energy;
    /// The rounds in which the number with the best result also left the most breath.
    int forced_rounds = 0;
    /// Whether a critical that is not heavy would once have beaten the hero.
    bool close_call = false;
    /// The hit of the final belt, of as many random items, and of those with the belt's ranks, marks and charms.
    std::int64_t belt_hit = 0;
    std::int64_t random_hit = 0;
    std::int64_t ranked_random_hit = 0;

    /// Call it before the command is applied, and `note_after` once it has been.
    void note_before(const Run& run, const Command& command);
    void note_after(const Run& run, const Events& events);
    /// For a run that is over.
    void compare_belts(const Run& run);
};

} // namespace breath
