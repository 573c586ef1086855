#pragma once

#include <deque>
#include <functional>

#include "journey/commands.hpp"

namespace breath {

/// How well off a bot thinks that a run is. One point is about what it gives for hitting e times as hard for good.
using Worth = std::function<double(const Run&)>;

/// The worth of the run after the deal, with its oil counted. Nothing if the hero cannot afford it.
std::optional<double> worth_of_deal(Run run, const Worth& worth, const Deal& deal);

/// Walks to the goal with the best gain for each step, for as long as one is worth its oil, and then to the gate.
class Explorer {
public:
    Command decide(const Run& seen, const Worth& worth);
    void skip(Cell cell) { skipped_.push_back(cell); }

private:
    struct Goal {
        Cell at;
        double gain = 0;
        /// The steps that reaching it gives or saves.
        int oil = 0;
    };

    std::vector<Goal> goals(const Run& seen, const Worth& worth) const;
    Cell choose_goal(const Run& seen, const Worth& worth) const;

    int level_index_ = -1;
    std::deque<Cell> way_;
    bool goal_was_seen_ = false;
    /// The goal is chosen again when this changes.
    int changes_ = -1;
    std::vector<Cell> skipped_;
};

} // namespace breath
