#include "journey/bots/payoffs.hpp"

#include <utility>

#include "journey/duel/resolve.hpp"
#include "journey/duel/rule_runner.hpp"

namespace breath {

BreathDuel practice_copy(BreathDuel duel) {
    duel.vitals[0].energy = duel.vitals[1].energy = max_energy;
    duel.sides[0].full_energy = 2 * max_energy;
    duel.sides[1].full_energy = 2 * max_energy;
    duel.sides[0].max_breath = max_roll;
    duel.vitals[0].breath = practice_breath;
    duel.vitals[0].tailwind = 0;
    duel.chooser = 0;
    return duel;
}

Payoffs payoffs(BreathDuel duel, const DuelEvaluator& evaluate) {
    Payoffs all;
    const double before = evaluate(duel.vitals);
    const NumberSet with_rules = numbers_with_rules(duel);
    int last_plain = -1;
    for (int number = 0; number < track_length; ++number) {
        // Where no rule runs, only the band matters.
        if (!with_rules[number]) {
            const int like = std::exchange(last_plain, number);
            if (like >= 0 && band_of(like) == band_of(number)) {
                all.worth[number] = all.worth[like];
                all.breath[number] = all.breath[like];
                continue;
            }
        }
        duel.face = number;
        const BothVitals after = outcome(duel, number);
        all.worth[number] = evaluate(after) - before;
        all.breath[number] = after[0].breath - duel.vitals[0].breath;
    }
    return all;
}

} // namespace breath
