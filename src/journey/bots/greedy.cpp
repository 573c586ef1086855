#include "journey/bots/basic_bot.hpp"
#include "journey/bots/duel_evaluator.hpp"
#include "journey/bots/estimates.hpp"
#include "journey/bots/loadout_evaluator.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

/// It spends at the rest while a purchase takes no more than this share of its energy.
constexpr double purse_share = 0.2;
/// Being out of breath so often, it takes more from each attack than the rule of thumb says.
constexpr double exposure = 1.6;
constexpr double tie_break = 0.001;
/// It reaches for the pocket only for a gain that is worth this many steps.
constexpr double pocket_steps = 8;

class Greedy : public BasicBot {
    double satchel_worth(const Run& seen, const Items& satchel) override {
        // An item that adds nothing to the tally is still better than an empty slot.
        return tally_of(seen.path.number, satchel) + 0.5 * static_cast<double>(satchel.size());
    }

    double deal_worth(const Run& seen, const Deal& deal) override {
        return estimate_deal(seen, deal, seen.level_index, 1);
    }

    double fight_worth(const Run& seen, const Foe& creature) override {
        return deal_worth(seen, creature_prize(seen)) - duel_cost(seen, creature_vitals(seen, creature));
    }

    int choose_path(const Run& seen) override {
        return best_index(seen.fork.size(), [&](int path) { return richest_tally(seen, seen.fork[path]); });
    }

    DuelMove choose_move(const Run& seen) override {
        const BreathDuel& duel = seen.duel.value();
        Pace pace = pace_of(duel.sides[0].items, 0, duel.vitals[0].power, duel.vitals[1].power);
        pace.taken *= exposure;
        const DuelEvaluator evaluate{duel, 0, pace};
        // Of two numbers that do as well, it takes the one that leaves more breath.
        const Judge judge = [&](const BothVitals& after) { return evaluate(after) + tie_break * after[0].breath; };
        return best_move(duel, judge, pocket_steps * evaluate.step_worth());
    }

    Command spend_rest(const Run& seen) override {
        if (const std::optional<Keep> keep = loadouts_.best_keep(seen)) {
            return *keep;
        }
        const double purse = purse_share * seen.energy;
        if (seen.rest.ware != nullptr && ware_price(seen) <= purse) {
            const LoadoutEvaluator::Fit fit = loadouts_.fit(seen, *seen.rest.ware);
            if (fit.gain / ware_price(seen) >
                seen.level().training * power_worth(seen, seen.level_index + 1, 1) / training_price(seen)) {
                return Buy{fit.slot};
            }
        }
        return training_price(seen) <= purse && allows(seen, Train{}) ? Command{Train{}} : Command{Proceed{}};
    }

    /// It looks at as many swaps as it may, and takes the best that it has seen.
    Command sit_at_fire(const Run& seen) override {
        const std::vector<Swap> swaps = all_swaps();
        std::vector<Swap> known = seen.fireside.previews;
        if (const Preview next{swaps.at(1 + 6 * known.size() % (swaps.size() - 1))}; allows(seen, next)) {
            return next;
        }
        known.emplace_back();
        const auto worth = [&](int index) {
            const Deal& boon = winner_of(swapped(seen.fireside.sitters, known[index])).boon;
            return seen.is_last_level() ? 0 : estimate_deal(seen, boon, seen.level_index + 1, 1);
        };
        return StartCount{known[best_index(known.size(), worth)]};
    }

    LoadoutEvaluator loadouts_;
};

} // namespace

std::unique_ptr<Bot> greedy_bot() {
    return std::make_unique<Greedy>();
}

} // namespace breath
