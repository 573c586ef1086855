#pragma once

#include "journey/bots/basic_bot.hpp"
#include "journey/bots/estimator.hpp"

namespace breath {

class Planner : public BasicBot {
public:
    explicit Planner(const Family* family) : family_(family), estimate_(family) {}

protected:
    double level_worth(const Run& run) override { return estimate_.level_worth(run); }
    double build_worth(const Run& run) override { return estimate_.build_worth(run); }
    int choose_path(const Run& seen) override;
    DuelMove choose_move(const Run& seen) override;
    Command choose_at_rest(const Run& seen) override;
    Swap choose_swap(const Run& seen) override;

private:
    double good_worth(const Run& run);
    double family_worth(const Run& run);
    bool should_restock(const Run& seen, double best_rate) const;

    const Family* family_;
    Estimator estimate_;
};

} // namespace breath
