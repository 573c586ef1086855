#include "journey/bots/estimator.hpp"

#include "journey/formulas.hpp"

namespace breath {
namespace {

/// 1% more power saves more than 1% of a duel's cost, since it also strengthens guards and heals.
constexpr double power_leverage = 1.35;
/// Real duels cost about this share of what the pace predicts. Fitted to simulated runs.
constexpr double cost_fit = 0.62;
/// Shares of the level's price.
constexpr double oil_share = 0.008;
constexpr double reveal_share = 0.25;
constexpr double satchel_share = 0.8;
constexpr double discount_share = 1.2;
/// Shares of the foe's power.
constexpr double breath_share = 0.04;
constexpr double charge_share = 0.12;

int power_at(const Run& seen, int level_index) {
    int power = seen.power;
    for (int beaten = seen.stats.levels; beaten < level_index; ++beaten) {
        power += seen.mode().levels.at(beaten).reward;
    }
    return power;
}

double oil_worth(const Run& seen, int amount, int price) {
    // Oil is worth more once the lantern would go out before the gate.
    const int spare = seen.map.oil - steps_between(seen.map.hero, seen.map.gate) * 5 / 4;
    const int dark_steps = seen.phase == Phase::fireside ? 0 : std::clamp(-amount - spare, 0, std::abs(amount));
    return oil_share * price * amount - dark_steps * dark_step_cost(seen);
}

double cost_of(const Vitals& foe, Pace pace) {
    return cost_fit * std::max(foe.energy / pace.dealt - 0.5, 0.5) * pace.taken;
}

} // namespace

Pace Estimator::duel_pace(const Run& seen) {
    const BreathDuel& duel = seen.duel.value();
    return loadouts_.shares(seen, duel.sides[0].items).pace(duel.vitals[0].power, duel.vitals[1].power);
}

double Estimator::duel_cost(const Run& seen, const Vitals& foe) {
    return cost_of(foe, pace_at(seen, seen.stats.levels, seen.power, foe));
}

double Estimator::power_worth(const Run& seen, int first, int levels) {
    double worth = 0;
    for (int index = first; index < std::min(first + levels, static_cast<int>(seen.mode().levels.size())); ++index) {
        const int power = power_at(seen, index);
        const Vitals foe = plain_guardian(seen, index);
        worth += power_leverage * cost_of(foe, pace_at(seen, index, power, foe)) / power;
    }
    return worth;
}

Estimator::Worth Estimator::change_worth(const Run& seen, const RunChange& change, int level_index) {
    const int price = seen.mode().levels.at(level_index).price;
    const Vitals foe = plain_guardian(seen, level_index);
    const double power = power_at(seen, level_index);
    const Pace pace = pace_at(seen, level_index, static_cast<int>(power), foe);
    const double cost = cost_of(foe, pace);
    const Perks& perks = change.perks;
    const double edge = change.power / power + (perks[Perk::weaken] + perks[Perk::wound]) / 100.0;
    const double charges =
        breath_share * perks[Perk::breath] + charge_share * (perks[Perk::rerolls] + perks[Perk::hush]);
    return {.energy = change.energy + oil_worth(seen, change.oil, price),
            .saved = power_leverage * cost * edge + charges * foe.power +
                     power * (perks[Perk::shield] + perks[Perk::scorch] * cost / pace.dealt) / 100,
            .later = price * ((change.reveals ? reveal_share : 0) + satchel_share * perks[Perk::satchel] +
                              discount_share * perks[Perk::discount] / 100)};
}

double Estimator::boon_worth(const Run& seen, const Trait& boon, int level_index, int horizon) {
    const int index = std::min(level_index, static_cast<int>(seen.mode().levels.size()) - 1);
    RunChange change;
    for (const RuleEvent event : {RuleEvent::level, RuleEvent::tally, RuleEvent::rest}) {
        change.add(boon, event, seen.mode().levels.at(index));
    }
    const Vitals own{.power = power_at(seen, index)};
    const Vitals foe = plain_guardian(seen, index);
    const Pace pace = pace_at(seen, index, own.power, foe);
    const auto exchange_worth = [&](Traits traits) {
        return spar(seen.content->breath, {.items = seen.belt, .traits = std::move(traits)}, own, foe, pace).worth;
    };
    const bool acts_in_duels = std::ranges::any_of(boon.rules, [](const Rule& rule) { return is_duel_event(rule.on); });
    const double in_duels =
        acts_in_duels ? foe.energy / pace.dealt * (exchange_worth({&boon}) - exchange_worth({})) : 0;
    return change_worth(seen, change, index).total() + change.power * power_worth(seen, index + 1, horizon - 1) +
           in_duels;
}

/// The satchel counts only against this level's foes. Its empty slots are assumed to fill with average items.
Pace Estimator::pace_at(const Run& seen, int level_index, int power, const Vitals& foe) {
    const bool this_level = level_index == seen.level_index && seen.stats.levels == seen.level_index;
    const int unknown = seen.content->trail.satchel - (this_level ? static_cast<int>(seen.satchel.size()) : 0);
    return loadouts_.shares(seen, this_level ? carried(seen) : seen.belt).pace(power, foe.power, std::max(unknown, 0));
}

} // namespace breath
