#include "journey/bots/basic_bot.hpp"
#include "journey/bots/duel_evaluator.hpp"
#include "journey/bots/estimator.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

/// At a rest, it buys while the price is at most this share of its energy.
constexpr double budget_share = 0.2;
/// It is often out of breath, so it takes this much more damage than the estimate says.
constexpr double damage_taken_factor = 1.6;
constexpr double tie_break = 0.001;
/// It uses an ability only for a gain that is worth this many steps.
constexpr double ability_steps = 8;

class Greedy : public BasicBot {
    double satchel_worth(const Run& seen, const Items& satchel) override {
        // An item that adds nothing to the tally is still better than an empty slot.
        return tally_of(seen.path.number, satchel) + 0.5 * static_cast<double>(satchel.size());
    }

    double deal_worth(const Run& seen, const Deal& deal) override {
        return estimate_.change_worth(seen, change_of(deal, seen.level()), seen.level_index).total();
    }

    double creature_worth(const Run& seen, const Foe& creature) override {
        return deal_worth(seen, seen.content->trail.creature_prize) -
               estimate_.duel_cost(seen, creature_vitals(seen, creature));
    }

    int choose_path(const Run& seen) override {
        return best_index(seen.fork.size(), [&](int path) { return max_tally(seen, seen.fork[path]); });
    }

    DuelMove choose_move(const Run& seen) override {
        const BreathDuel& duel = seen.duel.value();
        Pace pace = estimate_.duel_pace(seen);
        pace.taken *= damage_taken_factor;
        const DuelEvaluator evaluate{duel, 0, pace};
        // Of two equally good numbers, it takes the one that leaves more breath.
        const Judge judge = [&](const BothVitals& after) { return evaluate(after) + tie_break * after[0].breath; };
        return best_move(duel, judge, ability_steps * evaluate.step_worth());
    }

    Command choose_at_rest(const Run& seen) override {
        if (const std::optional<Keep> keep = estimate_.loadouts().best_keep(seen)) {
            return *keep;
        }
        const double budget = budget_share * seen.energy;
        if (seen.rest.ware != nullptr && ware_price(seen) <= budget) {
            const LoadoutEvaluator::Fit fit = estimate_.loadouts().fit(seen, *seen.rest.ware);
            if (fit.gain / ware_price(seen) >
                seen.level().training * estimate_.power_worth(seen, seen.level_index + 1, 1) / training_price(seen)) {
                return Buy{fit.slot};
            }
        }
        return training_price(seen) <= budget && allows(seen, Train{}) ? Command{Train{}} : Command{Proceed{}};
    }

    /// It previews as many swaps as it may, and takes the best that it has seen.
    Command choose_swap(const Run& seen) override {
        const std::vector<Swap> swaps = all_swaps();
        std::vector<Swap> known = seen.fireside.previews;
        if (const Preview next{swaps.at(1 + 6 * known.size() % (swaps.size() - 1))}; allows(seen, next)) {
            return next;
        }
        known.emplace_back();
        const auto worth = [&](int index) {
            const Trait& boon = winner_of(swapped(seen.fireside.sitters, known[index])).boon;
            return seen.is_last_level() ? 0 : estimate_.boon_worth(seen, boon, seen.level_index + 1, 1);
        };
        return StartCount{known[best_index(known.size(), worth)]};
    }

    Estimator estimate_;
};

} // namespace

std::unique_ptr<Bot> greedy_bot() {
    return std::make_unique<Greedy>();
}

} // namespace breath
