#include "journey/bots/estimator.hpp"

#include <bit>
#include <cmath>

#include "journey/bots/duel_evaluator.hpp"
#include "journey/bots/shopping.hpp"
#include "journey/loadout.hpp"
#include "journey/number_map.hpp"
#include "journey/shop.hpp"
#include "journey/tally.hpp"

namespace breath {
namespace {

// Weights, tuned by simulating runs with each one raised and lowered.
constexpr double kin_worth = 0.06;
constexpr double commitment = 0.45;
constexpr double keep_weight = 0.7;
constexpr double energy_weight = 0.95;
constexpr int energy_horizon = 3;
constexpr double next_defeat_worth = 2;
constexpr double power_worth = 0.004;
constexpr double slot_worth = 0.15;
constexpr double defeat_worth = 3;
constexpr double first_ember_worth = 0.05;
constexpr double ember_fade = 0.87;
constexpr double breath_gain = 0.055;
constexpr double charge_gain = 0.05;
/// Fitted to the losses and the defeats of simulated duels.
constexpr double loss_fit = 0.75;
constexpr double risk_steepness = 2.6;
/// What a boss's rules leave of a hit, and how much a rest and a new satchel add to one.
constexpr double boss_hit_share = 0.62;
constexpr double next_level_gain = 1.5;
/// A bot does not count on keeping many embers.
constexpr int usual_embers = 4;

/// A practice duel skips its start, so a charm that acts there is given this.
constexpr double opening_gift_worth = 0.25;

/// What the bends that no practice duel shows are worth over a whole run.
constexpr std::array<std::pair<Bend, double>, 7> bend_worths{{{Bend::keep_breath, 0.03},
                                                              {Bend::belt_slots, 0.3},
                                                              {Bend::satchel_slots, 0.28},
                                                              {Bend::more_marks, 0.14},
                                                              {Bend::interest, 0.1},
                                                              {Bend::rank_discount, 0.2},
                                                              {Bend::carve_discount, 0.18}}};

/// What each point of a perk is worth, to a hero who gets it on every level.
constexpr std::array<std::pair<Perk, double>, 4> perk_worths{
    {{Perk::scorch, 0.022}, {Perk::wound, 0.01}, {Perk::weaken, 0.01}, {Perk::shield, 0.006}}};
constexpr double oil_worth = 0.006;
constexpr double revealed_map_worth = 0.03;
/// Of a level's price in energy, on every level.
constexpr double energy_income_worth = 0.5;
/// Embers to come count for this many levels at most, since the item may be replaced.
constexpr int income_horizon = 3;

/// What the belt and the charms give on each level, outside its duels.
RunChange income_of(const Run& run) {
    RunChange income;
    for (const RuleEvent event : {RuleEvent::level, RuleEvent::tally, RuleEvent::rest}) {
        for (const HeldItem& item : run.belt) {
            income.add(*item, event, run.level());
        }
        for (const Charm* charm : run.charms) {
            income.add(*charm, event, run.level());
        }
    }
    return income;
}

/// Identifies what the hero takes into the next duel. It is only a key, so it may differ from one program to the next.
std::uint64_t loadout_key(const Run& run) {
    std::uint64_t key = std::hash<NumberSet>{}(run.marks);
    const auto add = [&key](auto value) { key = Random{key + std::hash<decltype(value)>{}(value)}.next(); };
    for (const HeldItem& item : next_items(run)) {
        add(item.item);
        add(item.base * 100 + item.rank);
    }
    std::ranges::for_each(run.charms, add);
    add(run.has_boon() ? run.teller : nullptr);
    add(run.power);
    return key;
}

BreathDuel practice_for(const Run& run) {
    BreathDuel practice = practice_duel(run);
    practice.vitals[0].embers = usual_embers;
    return practice;
}

Horizon horizon_of(const Run& run) {
    const int later_level = run.level_index + std::min(run.levels_left(), 2);
    return {.most_damage = 1.3 * plain_guardian(run, later_level).energy,
            .duels_of_growth = std::min(0.75 * run.levels_left(), 5.0)};
}

Run without_satchel(Run run) {
    run.phase = Phase::rest;
    run.satchel.clear();
    return run;
}

/// What a duel is likely to cost.
struct Risk {
    double loss = 0;
    /// The energy with which the odds are even.
    double even_energy = 0;

    /// Of defeat, for a hero with that much energy.
    double chance(double energy) const { return 1 / (1 + std::pow(energy / even_energy, risk_steepness)); }
};

Risk risk_of(const Vitals& foe, double hit, double harm) {
    const double foe_hit = usual_hit_share * harm * foe.power;
    const double loss = std::max(foe.energy / hit - 0.3, 0.3) * loss_fit * foe_hit;
    return {loss, loss + 0.55 * foe_hit};
}

} // namespace

const Appraisal& Estimator::appraisal_of(const Run& run, const Horizon& horizon) {
    if (std::exchange(rounds_, run.stats.rounds) != run.stats.rounds) {
        appraisals_.clear();
        keep_gains_.clear();
    }
    const std::uint64_t key =
        loadout_key(run) + std::bit_cast<std::uint64_t>(horizon.most_damage + horizon.duels_of_growth);
    const auto [place, is_new] = appraisals_.try_emplace(key);
    if (is_new) {
        place->second = appraise(practice_for(run), horizon);
    }
    return place->second;
}

double Estimator::income_worth(const Run& run) const {
    const RunChange income = income_of(run);
    double worth = income.embers * ember_worth(run) * std::min(run.levels_left() - 1, income_horizon) +
                   energy_income_worth * income.energy / run.level().price + oil_worth * income.oil +
                   (income.reveals ? revealed_map_worth : 0);
    for (const auto& [perk, each] : perk_worths) {
        worth += each * income.perks[perk];
    }
    return worth;
}

double Estimator::promise_of(const Run& run) const {
    const double future = std::min(run.levels_left() / 8.0, 1.0);
    const Bends bends = bends_of(run);
    double promise = income_worth(run);
    for (const auto& [bend, worth] : bend_worths) {
        promise += bends.has(bend) ? worth * (0.3 + 0.7 * future) : 0;
    }
    for (const Charm* charm : run.charms) {
        for (const Rule& rule : charm->rules) {
            promise += rule.on == RuleEvent::duel_start ? opening_gift_worth : 0;
        }
    }
    int of_family = 0;
    for (const HeldItem& item : run.belt) {
        const auto is_kin = [&](const HeldItem& other) { return other->family == item->family; };
        promise += item->family->plain
                       ? 0
                       : future * kin_worth * static_cast<double>(std::ranges::count_if(run.belt, is_kin) - 1);
        of_family += item->family == family_ ? 1 : 0;
    }
    return promise + commitment * std::min(of_family, committed_items);
}

double Estimator::build_worth(const Run& run) {
    const Appraisal& appraisal = appraisal_of(run, horizon_of(run));
    const Vitals foe = plain_guardian(run, run.level_index);
    return std::log(appraisal.hit / appraisal.harm / foe.energy / foe.power) + promise_of(run);
}

double Estimator::keep_gain(const Run& run, const Item& item) {
    Run later = without_satchel(run);
    const double now = build_worth(later);
    const std::uint64_t key = loadout_key(later) + std::hash<const Item*>{}(&item);
    if (const auto known = keep_gains_.find(key); known != keep_gains_.end()) {
        return known->second;
    }
    double best = 0;
    for (const int slot : open_slots(run)) {
        later.belt = run.belt;
        put_on_belt(later, item, slot);
        best = std::max(best, build_worth(later) - now);
    }
    return keep_gains_[key] = best;
}

double Estimator::trick_cost(const Run& run, const Trait& trick) {
    BreathDuel practice = practice_for(run);
    const Appraisal before = appraisal_of(run, horizon_of(run));
    practice.sides[1].traits = {&trick};
    practice.sides[1].index_rules();
    practice.in_play[1] = ~item_slots;
    const Appraisal after = appraise(practice, horizon_of(run));
    return std::log(before.hit / before.harm) - std::log(after.hit / after.harm);
}

double Estimator::ember_worth(const Run& run) const {
    return run.levels_left() > 0 ? first_ember_worth * std::pow(ember_fade, run.level_index) : 0;
}

double Estimator::level_worth(const Run& run) {
    const Vitals foe = guardian_vitals(run, run.path);
    const Appraisal appraisal = appraisal_of(run, {.most_damage = 1.0 * plain_guardian(run, run.level_index).energy});
    const double edge = breath_gain * extra_breath(run, 0) + charge_gain * (run.perks[Perk::rerolls] + foe.hushed);
    const double hit = appraisal.hit * std::max(1 + edge, 0.5) * (run.path.guardian->boss ? boss_hit_share : 1);
    const Risk risk = risk_of(foe, hit + foe.burn, appraisal.harm);
    const double shield = percent_of(run.energy, run.perks[Perk::shield]);
    const double defeat = risk.chance(run.energy + shield);
    if (run.is_last_level()) {
        return std::log((run.energy + shield) / risk.loss) - defeat_worth * defeat;
    }
    const Tally tally = tally_of(run);
    double keep = 0;
    for (const Item* item : run.satchel) {
        keep = std::max(keep, keep_gain(run, *item));
    }
    const double energy = std::max(run.energy - std::max(risk.loss - shield, 0.0), 0.1 * run.energy) + tally.energy;
    const double embers = (run.embers + tally.embers) * 100.0 / (100 - std::min(run.perks[Perk::discount], 50));
    return energy_worth(run, energy) - defeat_worth * defeat + ember_worth(run) * embers + keep_weight * keep +
           power_worth * run.power + slot_worth * run.perks[Perk::satchel];
}

double Estimator::energy_worth(const Run& run, double energy) {
    // The tallies to come soon outweigh what is saved now, but the next guardian must be met with this.
    double to_come = 0;
    for (int ahead = 1; ahead <= std::min(run.levels_left(), energy_horizon); ++ahead) {
        to_come += run.mode().level_at(run.level_index + ahead).price;
    }
    const Appraisal& belt = appraisal_of(without_satchel(run), horizon_of(run));
    const Risk next = risk_of(plain_guardian(run, run.level_index + 1), next_level_gain * belt.hit, belt.harm);
    return energy_weight * std::log(energy + to_come) - next_defeat_worth * next.chance(energy);
}

} // namespace breath
