#include "journey/bots/estimates.hpp"

#include "journey/bots/pace.hpp"
#include "journey/deals.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

/// A hundredth more power spares more than a hundredth of the cost, for it strengthens guards and heals as well.
constexpr double power_leverage = 1.35;
/// What a step of oil and a map without fog are worth, as shares of the step's price.
constexpr double oil_share = 0.008;
constexpr double reveal_share = 0.25;
constexpr double satchel_share = 0.8;
constexpr double discount_share = 1.2;
/// Shares of the foe's power.
constexpr double breath_share = 0.04;
constexpr double charge_share = 0.12;

/// The satchel counts only against this level's foes, and its empty slots are taken to fill up.
Pace pace_at(const Run& seen, int step, int power, const Vitals& foe) {
    const bool this_level = step == seen.level_index && seen.stats.levels == seen.level_index;
    const int unknown = seen.content->trail.satchel - (this_level ? static_cast<int>(seen.satchel.size()) : 0);
    return pace_of(this_level ? carried(seen) : seen.belt, std::max(unknown, 0), power, foe.power);
}

double cost_at(const Run& seen, int step, int power, const Vitals& foe) {
    const Pace pace = pace_at(seen, step, power, foe);
    return std::max(foe.energy / pace.dealt - 0.5, 0.5) * pace.taken;
}

int power_at(const Run& seen, int step) {
    int power = seen.power;
    for (int beaten = seen.stats.levels; beaten < step; ++beaten) {
        power += seen.content->levels.at(beaten).reward;
    }
    return power;
}

double oil_worth(const Run& seen, int amount, int price) {
    // Oil is dear once the lantern would go out before the gate.
    const int spare = seen.map.oil - steps_between(seen.map.hero, seen.map.gate) * 5 / 4;
    const int dark_steps = seen.phase == Phase::fireside ? 0 : std::clamp(-amount - spare, 0, std::abs(amount));
    return oil_share * price * amount - dark_steps * dark_step_cost(seen);
}

} // namespace

double duel_cost(const Run& seen, const Vitals& foe) {
    return cost_at(seen, seen.stats.levels, seen.power, foe);
}

Vitals typical_guardian(const Run& seen, int step) {
    const LevelDef& figures = seen.content->levels.at(step);
    return {.energy = percent_of(figures.foe_energy, seen.setup.difficulty->foe_energy),
            .power = percent_of(figures.foe_power, seen.setup.difficulty->foe_power)};
}

double power_worth(const Run& seen, int first, int steps) {
    double worth = 0;
    for (int step = first; step < std::min(first + steps, static_cast<int>(seen.content->levels.size())); ++step) {
        const int power = power_at(seen, step);
        worth += power_leverage * cost_at(seen, step, power, typical_guardian(seen, step)) / power;
    }
    return worth;
}

double estimate_deal(const Run& seen, const Deal& deal, int step, int horizon) {
    const LevelDef& figures = seen.content->levels.at(step);
    const Vitals foe = typical_guardian(seen, step);
    const int power = power_at(seen, step);
    const double cost = cost_at(seen, step, power, foe);
    const auto worth = [&](Stat stat, int amount) -> double {
        switch (stat) {
        case Stat::energy:
            return amount;
        case Stat::power:
            return amount * power_worth(seen, step, horizon);
        case Stat::oil:
            return oil_worth(seen, amount, figures.price);
        case Stat::reveal:
            return reveal_share * figures.price;
        case Stat::satchel:
            return amount * satchel_share * figures.price;
        case Stat::discount:
            return discount_share * amount * figures.price / 100;
        case Stat::breath:
            return breath_share * foe.power * amount;
        case Stat::shield:
            return power * amount / 100.0;
        case Stat::rerolls:
        case Stat::hush:
            return charge_share * foe.power * amount;
        case Stat::scorch:
            return cost * amount * power / 100 / pace_at(seen, step, power, foe).dealt;
        case Stat::weaken:
        case Stat::wound:
            break;
        }
        return power_leverage * cost * amount / 100;
    };
    double sum = 0;
    for (const Change& change : deal) {
        sum += worth(change.stat, worth_at(change, figures));
    }
    return sum;
}

} // namespace breath
