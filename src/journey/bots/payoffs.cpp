#include "journey/bots/payoffs.hpp"

#include <bitset>
#include <utility>

#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

constexpr int judged_side = 0;
/// The breath that a fighter is taken to hold when an item feeds on it.
constexpr int typical_breath = 4;

/// On any other number, only the band matters.
std::bitset<track_length> eventful_numbers(const BreathDuel& duel) {
    std::bitset<track_length> eventful;
    for (const int side : {0, 1}) {
        const Turn wrong_turn = side == duel.attacker() ? Turn::foe : Turn::own;
        for (const Item* item : duel.sides[side].items) {
            for (int number = item->base; item->fires_on != wrong_turn && number < track_length; number += item->base) {
                eventful.set(number);
            }
        }
    }
    return duel.tricking ? eventful.set() : eventful;
}

} // namespace

BreathDuel sparring(BreathDuel duel) {
    for (const int side : {0, 1}) {
        duel.vitals[side].energy = max_energy;
        duel.sides[side].full_energy = side == judged_side ? 2 * max_energy : max_energy;
    }
    duel.sides[judged_side].most_breath = max_roll;
    duel.vitals[judged_side].breath = typical_breath;
    duel.vitals[judged_side].tailwind = 0;
    duel.chooser = judged_side;
    return duel;
}

Payoffs payoffs(BreathDuel duel, const DuelEvaluator& evaluate) {
    Payoffs all;
    const double before = evaluate(duel.vitals);
    const std::bitset<track_length> eventful = eventful_numbers(duel);
    int last_plain = -1;
    for (int number = 0; number < track_length; ++number) {
        if (!eventful[number]) {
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
        all.breath[number] = after[judged_side].breath - duel.vitals[judged_side].breath;
    }
    return all;
}

} // namespace breath
