#include "journey/bots/computer_opponent.hpp"

#include <limits>

#include "journey/bots/duel_evaluator.hpp"
#include "journey/bots/sparring.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

constexpr Vitals typical_rival{.energy = 300, .power = 100};
constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

int computer_pick(const Draft& draft) {
    const Pace pace = PaceShares{}.pace(typical_rival.power, typical_rival.power, draft.rules->draft_picks);
    int best = 0;
    double best_worth = -infinity;
    for (int index = 0; index < std::ssize(draft.row); ++index) {
        if (draft.row[index] == nullptr) {
            continue;
        }
        DuelSide side{.items = draft.hands.at(draft.picker())};
        side.items.push_back(draft.row[index]);
        Vitals own = typical_rival;
        set_counters(own, side, {});
        if (const double worth = spar(*draft.rules, side, own, typical_rival, pace).worth; worth > best_worth) {
            best = index;
            best_worth = worth;
        }
    }
    return best;
}

DuelMove computer_move(const BreathDuel& duel) {
    const int side = duel.chooser;
    const Pace pace = spar(duel, side).shares.pace(duel.vitals.at(side).power, duel.vitals.at(1 - side).power);
    const DuelEvaluator evaluate{duel, side, pace, counter_worths(duel, side, pace)};
    const Judge judge = [&](const BothVitals& after) {
        return evaluate(after) + evaluate.step_worth() * (after[side].breath - after[1 - side].breath);
    };
    if (duel.chooses_last()) {
        return best_move(duel, judge);
    }
    DuelMove best{DuelMove::Kind::blow, duel.face};
    double best_worth = -infinity;
    for (const int number : numbers_in_reach(duel)) {
        BreathDuel blown = duel;
        Dice unused{0};
        play(blown, {DuelMove::Kind::blow, number}, unused);
        double worth = infinity;
        for (const int answer : numbers_in_reach(blown)) {
            worth = std::min(worth, judge(outcome(blown, answer)));
        }
        if (worth > best_worth || (worth == best_worth && number == duel.face)) {
            best.number = number;
            best_worth = worth;
        }
    }
    return best;
}

} // namespace breath
