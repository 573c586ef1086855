#include "journey/bots/kit_worth.hpp"

#include <limits>

#include "journey/bots/payoffs.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

constexpr int own_side = 0;

/// Prices of a step, as multiples of the rule of thumb.
constexpr std::array price_factors{0.5, 0.9, 1.5, 2.5};
using Prices = std::array<double, price_factors.size()>;

/// For each price of a step, the mean over all rolls of the best number's worth.
Prices means_at(const Payoffs& table, const Prices& prices) {
    std::array<Prices, track_length> best;
    Prices reached;
    reached.fill(-std::numeric_limits<double>::infinity());
    for (int number = 0; number < track_length; ++number) {
        for (std::size_t at = 0; at < prices.size(); ++at) {
            reached[at] = std::max(table.worth[number] + prices[at] * table.breath[number], reached[at] - prices[at]);
        }
        best[number] = reached;
    }
    Prices means{};
    for (int number = max_roll; number >= 0; --number) {
        for (std::size_t at = 0; at < prices.size(); ++at) {
            reached[at] = std::max(best[number][at], reached[at] - prices[at]);
            means[at] += reached[at] * (1.0 / track_length);
        }
    }
    return means;
}

/// What items of that effect have built up by the middle of a duel.
int built_up(const Items& items, Effect effect, int power, double firings) {
    double sum = 0;
    for (const Item* item : items) {
        sum += item->effect == effect ? potency(*item, power) * firings * std::min(3.0 / item->base, 1.0) : 0;
    }
    return static_cast<int>(sum);
}

} // namespace

double kit_worth(const BreathRules& rules, const Items& items, int power, const Vitals& rival, Pace pace) {
    static const Foe trickless;
    BreathDuel duel{.rules = &rules,
                    .sides = {DuelSide{.first_power = power, .most_breath = rules.most},
                              DuelSide{.first_power = rival.power, .foe = &trickless}},
                    .vitals = {Vitals{.power = power}, rival}};
    // Judged from the middle of the duel, where a lasting effect has half its time to run.
    duel.vitals[1].energy = rival.energy / 2;
    duel.round = rules.patience / 4;
    const DuelEvaluator evaluate{duel, own_side, pace};
    duel = sparring(duel);
    duel.sides[own_side].items = items;
    duel.vitals[own_side].shield = built_up(items, Effect::guard, power, 0.8);
    duel.vitals[1].burn = built_up(items, Effect::burn, power, 1.5);
    duel.round = 1;
    const Payoffs own = payoffs(duel, evaluate);
    duel.round = 2;
    const Payoffs foes = payoffs(duel, evaluate);
    BothVitals burnt = duel.vitals;
    burnt[1].energy -= burnt[1].burn;
    // The burn was put there for flares to feed on; its own damage is already counted where it is lit.
    const double counted_twice = evaluate(burnt) - evaluate(duel.vitals);
    // At the price where the breath spent equals the breath to be had, this sum is least.
    const double supply = rules.regain + 1;
    double least = std::numeric_limits<double>::infinity();
    Prices prices = price_factors;
    for (double& price : prices) {
        price *= evaluate.step_worth();
    }
    const Prices own_means = means_at(own, prices);
    const Prices foes_means = means_at(foes, prices);
    for (std::size_t at = 0; at < prices.size(); ++at) {
        least = std::min(least, own_means[at] + foes_means[at] + prices[at] * supply);
    }
    return least - counted_twice;
}

} // namespace breath
