#include "journey/bots/duel_evaluator.hpp"

#include <bit>
#include <limits>

#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

/// Ending a duel sooner avoids the foe's last attack, which hurts most: shields are spent and the foe is strongest.
constexpr double last_attack_weight = 2.2;
/// How many attacks benefit from a lasting effect: the number needed to win, less the cut, up to the maximum.
constexpr double max_horizon = 6;
constexpr double horizon_cut = 0.8;
/// A plain attack, as a share of power.
constexpr double attack_share = 0.33;

// Weights, tuned by replaying the same duels with each one raised and lowered.
constexpr double empower_use = 1.15;
constexpr double weaken_use = 1.4;
constexpr double burn_use = 1.15;
constexpr double tailwind_use = 0.75;
constexpr double reroll_steps = 3;

// These values are in units of the rival's plain attack.
constexpr double step_share = 0.09;
constexpr double hush_share = 0.17;
constexpr double item_share = 0.1;
constexpr double victory_bonus = 2;
/// It is finite so that a reroll can be weighed against it.
constexpr double defeat_cost = 30;

constexpr int reroll_stride = 3;

struct Choice {
    int number = 0;
    double worth = -std::numeric_limits<double>::infinity();
};

/// Of equally good numbers, picks the nearest.
Choice best_number(const BreathDuel& duel, const Judge& judge) {
    Choice best;
    for (const int number : numbers_in_reach(duel)) {
        const double worth = judge(outcome(duel, number));
        const bool nearer = std::abs(number - duel.face) < std::abs(best.number - duel.face);
        if (worth > best.worth || (worth == best.worth && nearer)) {
            best = {number, worth};
        }
    }
    return best;
}

double expected_reroll_worth(BreathDuel duel, const Judge& judge) {
    --duel.vitals.at(duel.chooser).rerolls;
    double sum = 0;
    int count = 0;
    for (int roll = 1; roll <= max_roll; roll += reroll_stride, ++count) {
        duel.face = face_after_roll(duel, roll);
        sum += best_number(duel, judge).worth;
    }
    return sum / count;
}

} // namespace

DuelEvaluator::DuelEvaluator(const BreathDuel& duel, int side, Pace pace, std::vector<CounterWorth> counters)
    : side_(side), own_power_(duel.vitals[side].power), rival_power_(duel.vitals[1 - side].power),
      dealt_(pace.dealt + duel.vitals[1 - side].burn), counters_(std::move(counters)) {
    const double attacks = attacks_needed(duel.vitals[1 - side].energy);
    const double rounds_of_rage = 2 * attacks - std::max(duel.rules->patience - duel.round, 0);
    attack_ = attack_share * std::max(rival_power_, 1);
    exchange_ = last_attack_weight * pace.taken * rage_factor(*duel.rules, rounds_of_rage) / dealt_;
    attacks_left_ = std::clamp(attacks - horizon_cut, 0.0, max_horizon);
    own_power_worth_ = empower_use * attacks_left_ * exchange_ * pace.dealt / std::max(own_power_, 1);
}

double DuelEvaluator::step_worth() const {
    return step_share * attack_;
}

double DuelEvaluator::operator()(const BothVitals& vitals) const {
    const Vitals& own = vitals[side_];
    const Vitals& rival = vitals[1 - side_];
    if (own.energy == 0) {
        return -defeat_cost * attack_;
    }
    double counts = 0;
    for (const CounterWorth& counter : counters_) {
        counts += own.counters[counter.slot] * counter.per_exchange * (counter.later_exchanges + attacks_left_);
    }
    if (rival.energy == 0) {
        // A won duel must score higher than any unfinished one, whatever has been saved up.
        return own.energy + victory_bonus * attack_ + own.shield + rival.burn + counts;
    }
    const double powers = own_power_worth_ * (own.power - own_power_) -
                          weaken_use * attacks_left_ * attack_share * (rival.power - rival_power_);
    const double burns = burn_use * (attacks_left_ + 0.5) * (exchange_ * rival.burn - own.burn);
    // Few rolls are bad enough to reroll, so each further reroll is worth less.
    const double rerolls = own.rerolls / (0.8 + 0.2 * own.rerolls);
    const double charges = step_worth() * (tailwind_use * own.tailwind + reroll_steps * rerolls);
    const double saved_up = own.shield + charges + hush_share * attack_ * rival.hushed;
    const double asleep = item_share * attack_ * attacks_left_ * std::popcount(own.asleep);
    return own.energy - exchange_ * (rival.energy + rival.shield) + powers + burns + counts - asleep +
           std::min(attacks_left_ + 0.5, 1.0) * saved_up;
}

DuelMove best_move(const BreathDuel& duel, const Judge& judge, double ability_margin) {
    const Choice blown = best_number(duel, judge);
    DuelMove move{DuelMove::Kind::blow, blown.number};
    double worth = blown.worth;
    for (int index = 0; index < std::ssize(duel.abilities()); ++index) {
        const DuelMove ability{DuelMove::Kind::ability, index};
        if (!allows(duel, ability)) {
            continue;
        }
        BreathDuel used = duel;
        Dice unused{0};
        play(used, ability, unused);
        const double ability_worth =
            (used.winner() ? judge(used.vitals) : best_number(used, judge).worth) - ability_margin;
        if (ability_worth > worth) {
            move = ability;
            worth = ability_worth;
        }
    }
    if (const DuelMove reroll{DuelMove::Kind::reroll};
        allows(duel, reroll) && expected_reroll_worth(duel, judge) > worth) {
        move = reroll;
    }
    return move;
}

} // namespace breath
