#pragma once

#include "journey/commands.hpp"

namespace breath {

/// What a bot thinks things are worth, in points of energy.
class Valuation {
public:
    virtual ~Valuation() = default;
    virtual double satchel_worth(const Run& seen, const Items& satchel) = 0;
    virtual double deal_worth(const Run& seen, const Deal& deal) = 0;
    virtual double fight_worth(const Run& seen, const Foe& creature) = 0;
};

/// Walks a map: to whatever pays best for the steps it takes, for as long as the oil is worth it, then to the gate.
class Explorer {
public:
    Command decide(const Run& seen, Valuation& valuation);
    void skip(Cell cell) { skipped_.push_back(cell); }

private:
    struct Goal {
        Cell at;
        double worth = 0;
        /// Oil that reaching it gives or spares.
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
    /// The goal is chosen afresh when this changes.
    int news_ = -1;
    /// The ways are measured afresh when this changes.
    int obstacles_ = -1;
    std::vector<Cell> skipped_;
    int dodges_left_ = 0;
};

} // namespace breath
