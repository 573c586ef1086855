#pragma once

#include "journey/commands.hpp"

namespace breath {

/// How a bot values its choices on a map, in points of energy.
class Valuation {
public:
    virtual ~Valuation() = default;
    virtual double satchel_worth(const Run& seen, const Items& satchel) = 0;
    virtual double deal_worth(const Run& seen, const Deal& deal) = 0;
    virtual double creature_worth(const Run& seen, const Foe& creature) = 0;
};

/// Walks to the goal with the best value per step, for as long as that is worth the oil, and then to the gate.
class Explorer {
public:
    Command decide(const Run& seen, Valuation& valuation);
    void skip(Cell cell) { skipped_.push_back(cell); }

private:
    struct Goal {
        Cell at;
        double worth = 0;
        /// The oil that reaching it gives or saves.
        int oil = 0;
    };

    std::vector<Goal> goals(const Run& seen, Valuation& valuation) const;
    void choose_goal(const Run& seen, Valuation& valuation);
    Heading next_heading(const Run& seen, Valuation& valuation);

    int level_index_ = -1;
    Grid<int> to_gate_;
    Grid<int> to_goal_;
    Cell goal_;
    bool goal_was_seen_ = false;
    /// The goal is chosen again when this changes.
    int changes_ = -1;
    /// The distances are recomputed when this changes.
    int obstacles_ = -1;
    std::vector<Cell> skipped_;
    int dodges_left_ = 0;
};

} // namespace breath
