#include "journey/bots/appraisal.hpp"

#include <cmath>
#include <numeric>

#include "journey/duel/resolve.hpp"
#include "journey/number_map.hpp"
#include "journey/traits/parts.hpp"

namespace breath {
namespace {

// Shares of a duel's rounds, as counted in simulated runs.
constexpr double opening_share = 0.3;
constexpr double miss_share = 0.3;
constexpr double parry_share = 0.5;
constexpr double attacks_in_duel = 3.5;
constexpr double burn_ticks = 1.4;

// What side effects are worth, as shares of the hit that they come with.
constexpr double breath_share = 0.06;
constexpr double ember_gain = 0.35;
constexpr double hush_gain = 0.05;
constexpr double energy_share = 2.5;

/// Growth on a finishing hit never shows in practice, so every kept counter is taken to grow this much in a duel.
constexpr double least_growth = 0.4;
constexpr int usual_breath = 4;
constexpr int usual_steps = 2;
constexpr int sample_power = 3'000;

/// How much each counter grows.
struct Counts {
    std::array<double, slot_count> by_slot{};

    void add(const Vitals& before, const Vitals& after, double share) {
        for (int slot = 0; before.counters != after.counters && slot < slot_count; ++slot) {
            by_slot[slot] += share * std::max(after.counters[slot] - before.counters[slot], 0);
        }
    }
};

using ByNumber = std::array<double, track_length>;

/// What an attack does on each number.
struct Attacks {
    ByNumber worth{};
    ByNumber power{};
    ByNumber echo{};
    ByNumber burn{};
    /// Weighted as in `mean`, but not yet divided by the total weight.
    Counts counts;

    /// The best numbers are blown to far more often than the others.
    double total_weight() const {
        return std::max(std::inner_product(worth.begin(), worth.end(), worth.begin(), 0.0), 1.0);
    }
    double mean(const ByNumber& figures) const {
        double sum = 0;
        for (int number = 0; number < track_length; ++number) {
            sum += worth[number] * worth[number] * figures[number];
        }
        return sum / total_weight();
    }
};

double side_effects(const BothVitals& before, const BothVitals& after, int breath_paid) {
    const auto& [own, rival] = after;
    const double steps = own.breath + breath_paid - before[0].breath + tailwind_steps * own.tailwind +
                         reroll_steps * (own.rerolls - before[0].rerolls);
    const double energy = own.energy + own.shield - before[0].energy - before[0].shield;
    const double weakening = 1 - 1.0 * rival.power / before[1].power;
    return breath_share * steps + ember_gain * (own.embers - before[0].embers) + hush_gain * rival.hushed +
           energy_share * energy / (2 * before[0].energy) + weakening;
}

/// The numbers on which an attack may be more than the table's plain damage.
NumberSet notable_numbers(const BreathDuel& duel) {
    const KitFacts& kit = duel.sides[0].kit();
    NumberSet numbers = kit.marked;
    for (int slot = 0; slot < kit.item_count; ++slot) {
        numbers |= kit.fires_on[0][slot];
    }
    for (const DuelSide& side : duel.sides) {
        for (const RuleEvent event : {RuleEvent::before_hit, RuleEvent::fire}) {
            for (const HeldRule& held : side.rules_on(event)) {
                numbers |= is_item_slot(held.slot) ? NumberSet{} : held.numbers;
            }
        }
    }
    return numbers;
}

/// The numbers on which an attack may depend on how the duel has gone so far.
NumberSet changing_numbers(const BreathDuel& duel) {
    const DuelSide& side = duel.sides[0];
    NumberSet joined;
    for (int slot = 0; !side.rules_on(RuleEvent::trigger).empty() && slot < side.kit().item_count; ++slot) {
        joined |= side.kit().fires_on[0][slot];
    }
    NumberSet numbers = duel.sides[1].traits.empty() ? NumberSet{} : NumberSet{}.set();
    for (const RuleEvent event : {RuleEvent::fire, RuleEvent::after_hit}) {
        for (const HeldRule& held : side.rules_on(event)) {
            const auto varies = [](const RuleAction& action) {
                return action.per != nullptr || action.part->amount.empty();
            };
            if (held.rule->reads_duel || std::ranges::any_of(held.rule->actions, varies)) {
                numbers |= held.numbers &
                           (is_item_slot(held.slot) ? side.kit().fires_on[0][held.slot] | joined : held.numbers);
            }
        }
    }
    return numbers;
}

/// The mean over all rolls of the best number nearby, for a short blow and a long one.
double mean_best(const BreathDuel& duel, ByNumber best) {
    const Bends& bends = duel.sides[0].kit().bends;
    const int reach = 2 + free_steps(duel) + bends[Bend::regain];
    const bool wraps = bends.has(Bend::wrap);
    double total = 0;
    for (int steps = 1; steps <= reach + 3; ++steps) {
        const ByNumber nearer = best;
        for (int roll = 1; roll < max_roll; ++roll) {
            best[roll] = std::max({nearer[roll - 1], nearer[roll], nearer[roll + 1]});
        }
        best.front() = std::max({nearer[0], nearer[1], wraps ? nearer.back() : 0});
        best.back() = std::max({nearer[max_roll - 1], nearer.back(), wraps ? nearer[0] : 0});
        for (int roll = 0; (steps == reach || steps == reach + 3) && roll < track_length; ++roll) {
            total += best[roll];
        }
    }
    return total / (2 * track_length);
}

Attacks plain_attacks(int power) {
    Attacks attacks;
    attacks.power.fill(power);
    attacks.echo.fill(1);
    for (const BandRange& range : bands) {
        std::fill(&attacks.worth.at(range.low), &attacks.worth.at(range.high) + 1, damage(range.band, power));
    }
    return attacks;
}

/// Plays an attack that is blown that many steps to each of the numbers.
void sample_attacks(BreathDuel& duel, const NumberSet& numbers, int steps, double most_damage, Attacks& attacks) {
    const BothVitals& before = duel.vitals;
    const int paid = std::max(steps - free_steps(duel), 0);
    for (int number = bands[1].low; number <= max_roll; ++number) {
        if (!numbers[number]) {
            continue;
        }
        duel.face = number - steps;
        const Outcome result = outcome(duel, number);
        const Vitals& rival = result.after[1];
        const double burn = rival.burn - before[1].burn;
        const double dealt = before[1].energy - rival.energy - rival.shield + burn_ticks * burn;
        const double worth = std::clamp(dealt, 0.0, most_damage) * (1 + side_effects(before, result.after, paid));
        attacks.worth[number] = worth;
        attacks.power[number] = result.sum.power + result.sum.spark();
        attacks.echo[number] = 1 + result.sum.boost.echo;
        attacks.burn[number] = burn;
        attacks.counts.add(before[0], result.after[0], worth * worth);
    }
}

/// What the rival's attacks leave the fighter with.
struct Defences {
    std::vector<std::pair<double, Boost>> stored;
    double harm = 0;
    double side_effects = 0;
    Counts counts;
};

Defences sample_defences(BreathDuel duel) {
    constexpr int parried = 53;
    constexpr int missed = 7;
    // Between them, these hold a multiple of each base about as often as the whole track does.
    constexpr std::array plain{20, 21, 22, 24, 26, 27, 28, 30, 32, 34, 35, 37};
    Defences defences;
    duel.round = 2;
    duel.parry_digit = duel.has_parries ? std::optional{parried % 10} : std::nullopt;
    const BothVitals before = duel.vitals;
    const auto add = [&](int number, double share) {
        duel.face = number;
        const Outcome result = outcome(duel, number);
        BothVitals after = result.after;
        const int through = duel.parries(number) ? 100 - duel.rules->parry : 100;
        const double lost = before[0].energy - after[0].energy - after[0].shield;
        defences.harm +=
            share * (result.damage > 0 ? std::max(lost, 0.0) * 100 / through / damage(Band::normal, sample_power) : 1);
        after[0].energy = before[0].energy;
        after[0].shield = 0;
        defences.side_effects += share * side_effects(before, after, 0);
        defences.counts.add(before[0], after[0], share);
        if (after[0].stored != Boost{}) {
            defences.stored.emplace_back(share, after[0].stored);
        }
    };
    const double parries = parry_share * (duel.sides[0].kit().bends.has(Bend::second_parry) ? 1.3 : 1);
    add(missed, miss_share);
    add(parried, parries);
    // Unless some number matters to the defender, one stands for them all.
    const auto stores = [](const HeldItem& item) { return item->family->stores; };
    const bool matters = std::ranges::any_of(duel.sides[0].items, stores) || !duel.sides[1].traits.empty();
    const std::span<const int> numbers = std::span{plain}.first(matters ? plain.size() : 1);
    for (const int number : numbers) {
        add(number, (1 - miss_share - parries) / static_cast<double>(numbers.size()));
    }
    defences.harm *= parry_share / parries;
    return defences;
}

/// Sets the counters, the burn and the store to what they are in the middle of a duel.
void build_up(BreathDuel& duel, const Attacks& attacks, const Defences& defences, double duels_of_growth) {
    const double weight = attacks.total_weight();
    for (const int slot : duel.sides[0].slots()) {
        const double each = attacks.counts.by_slot.at(slot) / weight + defences.counts.by_slot.at(slot);
        const double later = duel.sides[0].trait_in(slot).keeps_counter
                                 ? duels_of_growth * std::max(0.8 * each * attacks_in_duel, least_growth)
                                 : 0;
        std::int16_t& counter = duel.vitals[0].counters.at(slot);
        counter = static_cast<std::int16_t>(std::min<long>(counter + std::lround(each + later), max_counter));
    }
    duel.vitals[1].burn = static_cast<int>(std::min(attacks.mean(attacks.burn), 0.5 * max_points));
    duel.vitals[0].stored.spark = defences.stored.empty() ? 0 : 1;
    duel.vitals[0].breath = usual_breath + usual_steps;
    duel.round = 3;
}

} // namespace

double Appraisal::gain_from(const Boost& boost) const {
    return (1 + boost.spark / usual_power) * (1 + boost.echo / usual_echo) * boost.times;
}

Appraisal appraise(BreathDuel practice, const Horizon& horizon) {
    // No limit is near, so that every gain shows.
    practice.vitals[0].energy = sample_power;
    practice.sides[0].full_energy = 2 * sample_power;
    practice.sides[0].max_breath = max_roll;
    practice.vitals[0].shield = practice.vitals[0].tailwind = 0;
    practice.vitals[0].stored = {};
    practice.vitals[1].power = sample_power;
    const Defences defences = sample_defences(practice);
    const NumberSet notable = notable_numbers(practice);
    Attacks attacks = plain_attacks(practice.vitals[0].power);
    sample_attacks(practice, notable, 0, horizon.most_damage, attacks);
    const double opening = mean_best(practice, attacks.worth);
    build_up(practice, attacks, defences, horizon.duels_of_growth);
    sample_attacks(practice, notable & changing_numbers(practice), usual_steps, horizon.most_damage, attacks);
    const double middle = std::max(mean_best(practice, attacks.worth), 1.0);

    Appraisal appraisal{.harm = std::max(defences.harm, 0.1),
                        .usual_power = std::max(attacks.mean(attacks.power), 1.0),
                        .usual_echo = std::max(attacks.mean(attacks.echo), 1.0)};
    double stored_gain = defences.side_effects;
    for (const auto& [share, boost] : defences.stored) {
        stored_gain += share * (std::clamp(horizon.most_damage / middle, 1.0, appraisal.gain_from(boost)) - 1);
    }
    appraisal.bare_hit = std::max(opening_share * opening + (1 - opening_share) * middle, 1.0);
    appraisal.hit = appraisal.bare_hit + (1 - opening_share) * middle * stored_gain;
    return appraisal;
}

Appraisal appraise(const BreathDuel& duel, int side) {
    BreathDuel practice = practice_duel(*duel.rules, duel.sides.at(side), duel.vitals.at(side));
    practice.has_parries = duel.has_parries;
    return appraise(std::move(practice), {.most_damage = 1.0 * duel.sides.at(1 - side).full_energy});
}

} // namespace breath
