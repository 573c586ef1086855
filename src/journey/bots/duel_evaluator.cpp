#include "journey/bots/duel_evaluator.hpp"

#include <bit>
#include <limits>

#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

// These values are in units of the rival's usual attack.
constexpr double step_share = 0.2;
constexpr double hush_share = 0.2;
constexpr double item_share = 0.25;
constexpr double kept_count_share = 0.5;
constexpr double count_share = 0.1;
constexpr double ember_share = 0.5;

/// In multiples of the energy that the duel began with. It is finite so that a reroll can be weighed against it.
constexpr double defeat_cost = 3;
/// A stored boost may be spent on a poor number.
constexpr double stored_use = 0.85;

constexpr int reroll_stride = 3;

struct Choice {
    int number = 0;
    double worth = -std::numeric_limits<double>::infinity();
};

/// Of equally good numbers, picks the nearest.
Choice best_number(const BreathDuel& duel, const Judge& judge) {
    Choice best;
    for (const int number : numbers_in_reach(duel)) {
        const double worth = judge(outcome(duel, number).after);
        const bool nearer = std::abs(steps_to(duel, number)) < std::abs(steps_to(duel, best.number));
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

DuelEvaluator::DuelEvaluator(const BreathDuel& duel, int side, const Appraisal& appraisal, double rival_hit)
    : side_(side), appraisal_(appraisal), rival_hit_(std::max(rival_hit, 1.0)),
      rival_power_(std::max(duel.vitals[1 - side].power, 1)), full_energy_(duel.sides[side].full_energy),
      attacks_next_(duel.attacker() != side) {
    int round = duel.round + (attacks_next_ ? 2 : 1);
    for (double& weight : weights_) {
        weight = duel.is_heavy(round) ? duel.rules->heavy : 1;
        round += 2;
    }
    for (int slot = 0; slot < std::ssize(duel.sides[side].items); ++slot) {
        if (const Item& item = *duel.sides[side].items[slot]; item.counts()) {
            counters_.emplace_back(slot, item.keeps_counter ? kept_count_share : count_share);
        }
    }
}

DuelEvaluator::DuelEvaluator(const BreathDuel& duel, const Appraisal& appraisal)
    : DuelEvaluator(duel, 0, appraisal, usual_hit_share * appraisal.harm * duel.vitals[1].power) {}

double DuelEvaluator::step_worth() const {
    return step_share * rival_hit_;
}

double DuelEvaluator::cost_of_winning(const BothVitals& vitals) const {
    const Vitals& own = vitals[side_];
    const Vitals& rival = vitals[1 - side_];
    const double left = 1.0 * rival.energy + rival.shield - (attacks_next_ ? 0 : rival.burn);
    if (left <= 0) {
        return rival_hit_ * weights_.front();
    }
    const double stored = stored_use * appraisal_.bare_hit * (appraisal_.gain_from(own.stored) - 1);
    // The stored boost counts in full only while there is that much left to take.
    const double share =
        std::max(left - stored, left * appraisal_.hit / (appraisal_.hit + stored)) / (appraisal_.hit + rival.burn);
    // Hits vary, so even a small remainder takes more than one attack on average.
    double attacks = std::max(1.12 + 0.45 * share, share + 0.7) - (attacks_next_ ? 1 : 0);
    double weight = 0;
    for (const double each : weights_) {
        weight += each * std::clamp(attacks, 0.0, 1.0);
        attacks -= 1;
    }
    weight += 2 * std::max(attacks, 0.0);
    return weight * (rival_hit_ * rival.power / rival_power_ + own.burn);
}

double DuelEvaluator::operator()(const BothVitals& vitals) const {
    const Vitals& own = vitals[side_];
    const Vitals& rival = vitals[1 - side_];
    if (own.energy == 0) {
        return -2 * defeat_cost * full_energy_;
    }
    double gains = ember_share * own.embers;
    for (const auto& [slot, share] : counters_) {
        gains += share * own.counters[slot];
    }
    if (rival.energy == 0) {
        return own.energy + rival_hit_ * (gains + 1);
    }
    const double cost = cost_of_winning(vitals);
    const double cover = (1.0 * own.energy + own.shield) / (cost + rival_hit_);
    const double defeat = 1 / (1 + cover * cover * cover * cover);
    gains += hush_share * rival.hushed - item_share * std::popcount(own.asleep) +
             step_share * (tailwind_steps * own.tailwind + reroll_steps * own.rerolls / (0.8 + 0.2 * own.rerolls));
    // However bad things look, they are better than a defeat.
    const double loss =
        std::min(cost - std::min<double>(own.shield, cost), 2.0 * full_energy_) + cost / (cost + full_energy_);
    return own.energy + rival_hit_ * gains - loss - defeat * defeat_cost * full_energy_;
}

DuelMove best_move(const BreathDuel& duel, const Judge& judge, double margin) {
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
        const double ability_worth = (used.winner() ? judge(used.vitals) : best_number(used, judge).worth) - margin;
        if (ability_worth > worth) {
            move = ability;
            worth = ability_worth;
        }
    }
    if (const DuelMove reroll{DuelMove::Kind::reroll};
        allows(duel, reroll) && expected_reroll_worth(duel, judge) - margin > worth) {
        move = reroll;
    }
    return move;
}

bool is_forced(const BreathDuel& duel, const Judge& judge) {
    std::pair best{-std::numeric_limits<double>::infinity(), 0};
    int most_breath = 0;
    for (const int number : numbers_in_reach(duel)) {
        const BothVitals after = outcome(duel, number).after;
        best = std::max(best, {judge(after), after.at(duel.chooser).breath});
        most_breath = std::max(most_breath, after.at(duel.chooser).breath);
    }
    return best.second == most_breath;
}

} // namespace breath
