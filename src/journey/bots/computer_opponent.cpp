#include "journey/bots/computer_opponent.hpp"

#include <limits>

#include "journey/bots/basic_bot.hpp"
#include "journey/bots/duel_evaluator.hpp"
#include "journey/duel/passing.hpp"
#include "journey/duel/resolve.hpp"
#include "journey/number_map.hpp"

namespace breath {
namespace {

constexpr Vitals typical_fighter{.energy = default_energy(true), .power = 45};
constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

int computer_pick(const Draft& draft) {
    return best_index(draft.row.size(), [&](int index) {
        if (draft.row[index] == nullptr) {
            return -infinity;
        }
        DuelSide side{.items = held(draft.hands.at(draft.picker()))};
        side.items.push_back(held(*draft.row[index]));
        BreathDuel practice = practice_duel(*draft.rules, side, typical_fighter);
        practice.has_parries = true;
        const Appraisal appraisal = appraise(practice, Horizon{});
        return appraisal.hit / appraisal.harm;
    });
}

DuelMove computer_move(const BreathDuel& duel) {
    const int side = duel.chooser;
    const DuelEvaluator evaluate{duel, side, appraise(duel, side), appraise(duel, 1 - side).hit};
    const Judge judge = [&](const BothVitals& after) {
        return evaluate(after) + evaluate.step_worth() * (after[side].breath - after[1 - side].breath);
    };
    if (duel.chooses_last()) {
        return best_move(duel, judge);
    }
    DuelMove best{DuelMove::Kind::blow, duel.face};
    double best_worth = -infinity;
    for (const int number : numbers_in_reach(duel)) {
        const BreathDuel passed = after_passing(duel, number).value();
        double worth = infinity;
        for (const int answer : numbers_in_reach(passed)) {
            worth = std::min(worth, judge(outcome(passed, answer).after));
        }
        if (worth > best_worth || (worth == best_worth && number == duel.face)) {
            best.number = number;
            best_worth = worth;
        }
    }
    return best;
}

} // namespace breath
