#include "journey/duel/foe_breath.hpp"

#include <cstdlib>

#include "journey/duel/resolve.hpp"

namespace breath {

void let_foe_blow(BreathDuel& duel) {
    duel.foe_steps = 0;
    const int breath = duel.chooses(1) ? 0 : duel.vitals[1].breath;
    if (breath == 0) {
        return;
    }
    const int landed = duel.face;
    const int defender = 1 - duel.attacker();
    const auto gain_at = [&](int steps) {
        duel.face = landed + steps;
        const int left = outcome(duel, duel.face).after.at(defender).energy;
        return defender == 1 ? left : -left;
    };
    int best_gain = gain_at(0);
    for (int distance = 1; distance <= breath; ++distance) {
        for (const int steps : {-distance, distance}) {
            if (landed + steps < 0 || landed + steps > max_roll) {
                continue;
            }
            if (const int gain = gain_at(steps); gain > best_gain) {
                best_gain = gain;
                duel.foe_steps = steps;
            }
        }
    }
    duel.face = landed + duel.foe_steps;
    duel.vitals[1].breath -= std::abs(duel.foe_steps);
}

} // namespace breath
