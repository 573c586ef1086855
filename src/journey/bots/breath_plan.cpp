#include "journey/bots/breath_plan.hpp"

#include <numeric>

#include "journey/bots/duel_evaluator.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

constexpr int rounds_planned = 4;

using Row = std::array<double, track_length>;

/// A coming round, as the duel is likely to stand by then.
BreathDuel likely_round(const BreathDuel& duel, int round, const Appraisal& appraisal) {
    BreathDuel later = duel;
    Vitals& rival = later.vitals[1];
    for (int past = duel.round; past < round; ++past) {
        if (duel.attacker_in(past) == 0) {
            // The round is played only if the foe is left standing.
            rival.energy = std::max(static_cast<int>(std::max(rival.energy - appraisal.hit, 0.4 * rival.energy)), 1);
            later.vitals[0].stored = {};
        }
    }
    later.round = round;
    later.in_play = {in_play_at(duel, 0, round), in_play_at(duel, 1, round)};
    later.parry_digit = duel.has_parries && later.attacker() == 1 ? std::optional{some_parry_digit} : std::nullopt;
    later.vitals[0].tailwind = 0;
    return later;
}

/// Given the worth of each amount of breath after the round, returns its worth before the round.
std::vector<double> step_back(BreathDuel duel, const Appraisal& appraisal, const std::vector<double>& after) {
    const DuelEvaluator evaluate{duel, appraisal};
    const int most = static_cast<int>(after.size()) - 1;
    Row worth{};
    Row goes_on{};
    for (int number = 0; number < track_length; ++number) {
        duel.face = number;
        const BothVitals vitals = outcome(duel, number).after;
        worth[number] = evaluate(vitals);
        goes_on[number] = vitals[1].energy > 0 ? 1 : 0;
    }
    const int free = free_steps(duel);
    std::vector<double> sum(after.size());
    for (int breath = 0; breath <= most; ++breath) {
        Row best = worth;
        for (int steps = -breath - free; steps <= breath + free; ++steps) {
            const double left = after[breath - std::max(std::abs(steps) - free, 0)];
            for (int roll = std::max(-steps, 0); roll < track_length - std::max(steps, 0); ++roll) {
                best[roll] = std::max(best[roll], worth[roll + steps] + goes_on[roll + steps] * left);
            }
        }
        sum[breath] = std::accumulate(best.begin(), best.end(), 0.0) / track_length;
    }
    const int regain = std::min(duel.attacker() == 0 ? duel.regain(0) : 0, most);
    std::vector<double> before(after.size());
    for (int breath = 0; breath <= most; ++breath) {
        before[breath] = sum[std::min(breath + regain, most)] - sum[regain];
    }
    return before;
}

} // namespace

std::vector<double> plan_breath(const BreathDuel& duel, const Appraisal& appraisal) {
    std::vector<double> worth(duel.sides[0].max_breath + 1);
    for (int round = duel.round + rounds_planned; round > duel.round; --round) {
        worth = step_back(likely_round(duel, round, appraisal), appraisal, worth);
    }
    return worth;
}

} // namespace breath
