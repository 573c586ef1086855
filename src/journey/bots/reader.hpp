#pragma once

#include "journey/bots/basic_bot.hpp"

namespace breath {

/// The logarithm of the typical hit that the screens print for the next duel.
double log_typical_hit(const Run& run);

/// Uses only figures that the screens print: the cells of the strip, the typical hit, the tally and the prices.
class Reader : public BasicBot {
protected:
    double level_worth(const Run& run) override;
    double build_worth(const Run& run) override;
    int choose_path(const Run& seen) override;
    DuelMove choose_move(const Run& seen) override;
    Command choose_at_rest(const Run& seen) override;

    /// What it gives for one breath, in the foe's normal hits.
    virtual double breath_price() const;

private:
    /// Read once for each duel, since it is slow to work out.
    double typical_hit_ = 0;
};

} // namespace breath
