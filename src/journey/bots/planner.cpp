#include <cmath>
#include <functional>
#include <numeric>

#include "journey/bots/basic_bot.hpp"
#include "journey/bots/breath_plan.hpp"
#include "journey/bots/duel_evaluator.hpp"
#include "journey/bots/estimator.hpp"
#include "journey/deals.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

/// The chance that an item stays on the belt for another level without being replaced by a better one.
constexpr double belt_survival = 0.75;
/// The satchel's items compete for the same rolls, so a belt item is worth only this share.
constexpr double crowding = 0.8;
/// The cost of defeat, in multiples of the level's price, and how steeply its risk rises as energy runs low.
constexpr double defeat_price = 40;
constexpr double risk_steepness = 4;
/// What a few bad rolls add to the cost of any duel, as a share of the foe's power.
constexpr double bad_luck = 0.4;
/// The discount on energy saved in later duels, compared with energy now.
constexpr double future_discount = 0.7;
/// A map seldom holds the three best items of its range.
constexpr double tally_luck = 0.75;
/// The weight of the plan's value for breath. It falls once the duel is within `breath_horizon` attacks of its end.
constexpr double breath_weight = 0.8;
constexpr double min_breath_weight = 0.5;
constexpr double breath_horizon = 3;

int levels_left(const Run& seen) {
    return static_cast<int>(seen.mode().levels.size()) - seen.level_index - 1;
}

/// Scales a gain in this level's duel to all the later duels that a kept item will see, whose foes are stronger.
double future_worth(const Run& seen, double gain) {
    double sum = 0;
    double kept = 1;
    for (int ahead = 1; ahead <= levels_left(seen); ++ahead, kept *= belt_survival) {
        sum += kept * gain * seen.mode().levels.at(seen.level_index + ahead).foe_power / seen.level().foe_power;
    }
    return crowding * future_discount * sum;
}

/// The value of facing a duel of that expected cost with that much energy, including the risk of defeat.
double duel_value(const Run& seen, double energy, double cost) {
    const double even_odds = std::max(cost, 0.0) + bad_luck * plain_guardian(seen, seen.stats.levels).power;
    const double defeat = 1 / (1 + std::pow(std::max(energy, 1.0) / even_odds, risk_steepness));
    return energy - cost - defeat * defeat_price * seen.mode().levels.at(seen.stats.levels).price;
}

/// The worth of gaining `energy`, saving `spared` in the next duel, and saving `spared_later` after that.
double trade_worth(const Run& seen, double cost, double energy, double spared, double spared_later) {
    return duel_value(seen, seen.energy + energy, cost - spared) - duel_value(seen, seen.energy, cost) + spared_later;
}

class Planner : public BasicBot {
    double satchel_worth(const Run& seen, const Items& satchel) override {
        Items loadout = seen.belt;
        double best_keep_gain = 0;
        for (const Item* item : satchel) {
            loadout.push_back(item);
            best_keep_gain = std::max(best_keep_gain, estimate_.loadouts().fit(seen, *item).gain);
        }
        // The last tally comes too late to be of use.
        const int tally = seen.is_last_level() ? 0 : tally_of(seen.path.number, satchel);
        return tally + estimate_.loadouts().worth(seen, loadout) + future_worth(seen, best_keep_gain);
    }

    double deal_worth(const Run& seen, const Deal& deal) override { return worth_with_cost(seen, deal, 0); }

    double creature_worth(const Run& seen, const Foe& creature) override {
        return worth_with_cost(seen, seen.content->trail.creature_prize,
                               estimate_.duel_cost(seen, creature_vitals(seen, creature)));
    }

    double worth_with_cost(const Run& seen, const Deal& deal, double energy_cost) {
        const RunChange change = change_of(deal, seen.level());
        const Estimator::Worth worth = estimate_.change_worth(seen, change, seen.level_index);
        const double lasting_power =
            change.power == 0
                ? 0
                : future_discount * change.power * estimate_.power_worth(seen, seen.level_index + 1, levels_left(seen));
        const double cost = estimate_.duel_cost(seen, guardian_vitals(seen, seen.path));
        return trade_worth(seen, cost, worth.energy - energy_cost, worth.saved, worth.later + lasting_power);
    }

    int choose_path(const Run& seen) override {
        return best_index(seen.fork.size(), [&](int index) {
            const Path& path = seen.fork[index];
            const double tally = seen.is_last_level() ? 0 : tally_luck * max_tally(seen, path);
            const double find = expected_item_gain(seen, path.bases);
            const double cost = estimate_.duel_cost(seen, guardian_vitals(seen, path));
            return duel_value(seen, seen.energy, std::max(cost - find, cost / 2)) + tally + future_worth(seen, find);
        });
    }

    /// The expected gain from the best item on a map of those bases: the mean of the best third of the candidates.
    double expected_item_gain(const Run& seen, BaseRange bases) {
        std::vector<double> gains;
        const double bare = estimate_.loadouts().worth(seen, seen.belt);
        for (const Item& item : seen.content->items) {
            if (bases.holds(item.base) && std::find(seen.belt.begin(), seen.belt.end(), &item) == seen.belt.end()) {
                gains.push_back(estimate_.loadouts().worth(seen, with_item(seen.belt, item, max_carried)) - bare);
            }
        }
        std::sort(gains.begin(), gains.end(), std::greater{});
        const auto count = std::max<std::ptrdiff_t>(std::ssize(gains) / 3, 1);
        gains.resize(count);
        return std::accumulate(gains.begin(), gains.end(), 0.0) / static_cast<double>(count);
    }

    DuelMove choose_move(const Run& seen) override {
        const BreathDuel& duel = seen.duel.value();
        const Pace pace = estimate_.duel_pace(seen);
        const DuelEvaluator evaluate{duel, 0, pace, counter_worths(duel, 0, pace)};
        if (!plan_ || planned_duel_ != seen.stats.duels_won || !plan_->covers(duel.round)) {
            plan_.emplace(duel, evaluate);
            planned_duel_ = seen.stats.duels_won;
        }
        return best_move(duel, [&](const BothVitals& after) {
            // Breath is worth nothing once the foe has fallen.
            const double to_come =
                after[1].energy == 0
                    ? 0
                    : breath_weight *
                          std::min(min_breath_weight + evaluate.attacks_needed(after[1].energy) / breath_horizon, 1.0);
            const double wasted = plan_->worth(duel.round, duel.vitals[0].breath);
            return evaluate(after) + to_come * (plan_->worth(duel.round, after[0].breath) - wasted);
        });
    }

    Command choose_at_rest(const Run& seen) override {
        if (const std::optional<Keep> keep = estimate_.loadouts().best_keep(seen)) {
            return *keep;
        }
        const double cost = estimate_.duel_cost(seen, plain_guardian(seen, seen.level_index + 1));
        const int gain = seen.level().training;
        const double training =
            trade_worth(seen, cost, -training_price(seen), gain * estimate_.power_worth(seen, seen.level_index + 1, 1),
                        future_discount * gain * estimate_.power_worth(seen, seen.level_index + 2, levels_left(seen)));
        if (seen.rest.ware != nullptr && seen.energy > ware_price(seen)) {
            const LoadoutEvaluator::Fit fit = estimate_.loadouts().fit(seen, *seen.rest.ware);
            const double spared = std::min(crowding * fit.gain, cost / 2);
            if (trade_worth(seen, cost, -ware_price(seen), spared, future_worth(seen, fit.gain) - spared) >
                std::max(training, 0.0)) {
                return Buy{fit.slot};
            }
        }
        return training > 0 && allows(seen, Train{}) ? Command{Train{}} : Command{Proceed{}};
    }

    /// The tokens are visible, so it computes the winner of every swap without previews.
    Command choose_swap(const Run& seen) override {
        const std::vector<Swap> swaps = all_swaps();
        const auto worth = [&](int index) {
            const Trait& boon = winner_of(swapped(seen.fireside.sitters, swaps[index])).boon;
            return seen.is_last_level() ? 0 : estimate_.boon_worth(seen, boon, seen.level_index + 2, levels_left(seen));
        };
        return StartCount{swaps[best_index(swaps.size(), worth)]};
    }

    Estimator estimate_;
    std::optional<BreathPlan> plan_;
    int planned_duel_ = 0;
};

} // namespace

std::unique_ptr<Bot> planner_bot() {
    return std::make_unique<Planner>();
}

} // namespace breath
