#include "journey/bots/sparring.hpp"

#include <cmath>
#include <limits>

#include "journey/bots/payoffs.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

/// The prices to try for one step of the die, as multiples of its average worth.
constexpr std::array price_factors{0.5, 0.9, 1.5, 2.5};
// How many exchanges' gains have built up by the middle of a duel. It is less for a shield, which is worn down, and
// more for a kept counter, which is not reset.
constexpr double shield_exchanges = 0.8;
constexpr double lasting_exchanges = 1.5;
constexpr double kept_exchanges = 8;

/// For each roll, the number that it is blown to.
using Targets = std::array<int, track_length>;

/// Returns the mean worth of a roll, less the price of its steps.
double choose_targets(const Payoffs& table, double price, Targets& targets) {
    std::array<double, track_length> best{};
    const auto try_neighbour = [&](int roll, int neighbour) {
        if (best[neighbour] - price > best[roll]) {
            best[roll] = best[neighbour] - price;
            targets[roll] = targets[neighbour];
        }
    };
    for (int roll = 0; roll < track_length; ++roll) {
        best[roll] = table.worth[roll] + price * table.breath[roll];
        targets[roll] = roll;
        try_neighbour(roll, std::max(roll - 1, 0));
    }
    double sum = 0;
    for (int roll = max_roll; roll >= 0; --roll) {
        try_neighbour(roll, std::min(roll + 1, max_roll));
        sum += best[roll];
    }
    return sum / track_length;
}

/// The mean changes over one attack of each side.
struct Exchange {
    double worth = std::numeric_limits<double>::infinity();
    double dealt = 0;
    /// The rival's damage from the damage table, and the total energy and shield that were lost.
    double hit = 0;
    double lost = 0;
    double shield = 0;
    double burn = 0;
    double power = 0;
    double rival_power = 0;
    std::array<double, slot_count> counters{};

    void add_round(BreathDuel& duel, const Targets& targets) {
        const auto& [own, rival] = duel.vitals;
        // Neighbouring rolls often share a target, which is then played once.
        for (int first = 0, last = 0; first < track_length; first = last) {
            while (last < track_length && targets[last] == targets[first]) {
                ++last;
            }
            const double chance = static_cast<double>(last - first) / track_length;
            duel.face = targets[first];
            const auto [own_after, rival_after] = outcome(duel, duel.face);
            dealt += chance * (rival.energy - rival_after.energy);
            hit += duel.attacker() == 1 ? chance * damage(band_of(duel.face), rival.power) : 0;
            lost += chance * (own.energy + own.shield - own_after.energy - own_after.shield);
            shield += chance * (own_after.shield - own.shield);
            burn += chance * (rival_after.burn - rival.burn);
            power += chance * (own_after.power - own.power);
            rival_power += chance * (rival_after.power - rival.power);
            for (int slot = 0; own_after.counters != own.counters && slot < slot_count; ++slot) {
                counters[slot] += chance * (own_after.counters[slot] - own.counters[slot]);
            }
        }
    }
};

Exchange play_exchange(BreathDuel& duel, const DuelEvaluator& evaluate) {
    std::array<Payoffs, 2> tables;
    for (const int turn : {0, 1}) {
        duel.round = turn + 1;
        tables.at(turn) = payoffs(duel, evaluate);
    }
    // This sum is lowest at the price where the breath spent equals the breath regained.
    const double supply = duel.rules->regain + 1;
    Exchange exchange;
    std::array<Targets, 2> chosen{};
    for (const double factor : price_factors) {
        const double price = factor * evaluate.step_worth();
        std::array<Targets, 2> targets{};
        const double worth = choose_targets(tables[0], price, targets[0]) +
                             choose_targets(tables[1], price, targets[1]) + price * supply;
        if (worth < exchange.worth) {
            exchange.worth = worth;
            chosen = targets;
        }
    }
    for (const int turn : {0, 1}) {
        duel.round = turn + 1;
        exchange.add_round(duel, chosen.at(turn));
    }
    return exchange;
}

/// Sets the shield, burn and counters to what they would be in the middle of the duel.
void build_up(BreathDuel& duel, const Exchange& first) {
    const auto times = [](double gain, double exchanges) { return static_cast<int>(std::lround(gain * exchanges)); };
    duel.vitals[0].shield = std::min(times(first.shield, shield_exchanges), max_shield);
    duel.vitals[1].burn = std::min(times(first.burn, lasting_exchanges), max_power / 2);
    for (const int slot : duel.sides[0].slots()) {
        const double exchanges = duel.sides[0].trait_in(slot).keeps_counter ? kept_exchanges : lasting_exchanges;
        std::int16_t& counter = duel.vitals[0].counters.at(slot);
        counter =
            static_cast<std::int16_t>(std::clamp(counter + times(first.counters.at(slot), exchanges), 0, max_counter));
    }
}

PaceShares shares_of(const Exchange& exchange, const BreathDuel& duel) {
    const double own = std::max(duel.vitals[0].power, 1);
    const double rival = std::max(duel.vitals[1].power, 1);
    return {.dealt = exchange.dealt / own * (1 + lasting_exchanges * exchange.power / own),
            .relief = (exchange.hit - exchange.lost) / own,
            .taken = exchange.hit / rival * (1 + lasting_exchanges * exchange.rival_power / rival),
            .item_count = static_cast<int>(duel.sides[0].items.size())};
}

} // namespace

SparringResult spar(const BreathRules& rules, const DuelSide& side, const Vitals& own, const Vitals& rival,
                    Pace judged_at) {
    // A trick that does nothing, so that a hush has something to stop.
    static const Trait idle_trick{.beat = "."};
    BreathDuel duel{.rules = &rules,
                    .sides = {DuelSide{.items = side.items, .traits = side.traits, .initial_power = own.power},
                              DuelSide{.traits = {&idle_trick}, .initial_power = rival.power}},
                    // Evaluated from the middle of the duel, where a lasting effect has half its time to run.
                    .vitals = {Vitals{.power = own.power, .counters = own.counters},
                               Vitals{.energy = rival.energy / 2, .power = rival.power}},
                    .round = rules.patience / 4};
    duel.sides[0].index_rules();
    duel.sides[1].index_rules();
    const DuelEvaluator evaluate{duel, 0, judged_at};
    duel = practice_copy(std::move(duel));
    const BothVitals start = duel.vitals;
    Exchange exchange = play_exchange(duel, evaluate);
    build_up(duel, exchange);
    if (duel.vitals != start) {
        exchange = play_exchange(duel, evaluate);
    }
    // Subtract the damage of the built-up burn, which was already counted when the burn was applied.
    BothVitals burnt = duel.vitals;
    burnt[1].energy -= burnt[1].burn;
    return {exchange.worth - (evaluate(burnt) - evaluate(duel.vitals)), shares_of(exchange, duel)};
}

SparringResult spar(const BreathDuel& duel, int side) {
    const Vitals& own = duel.vitals.at(side);
    const Vitals& rival = duel.vitals.at(1 - side);
    const Pace guess = PaceShares{}.pace(own.power, rival.power, static_cast<int>(duel.sides.at(side).items.size()));
    return spar(*duel.rules, duel.sides.at(side), own, rival, guess);
}

std::vector<CounterWorth> counter_worths(const BreathDuel& duel, int side, Pace pace) {
    // Raise the counter by several points, so that rules with a threshold are noticed too.
    constexpr int increment = 4;
    const DuelSide& holder = duel.sides.at(side);
    const auto worth_with = [&](const Vitals& own) {
        return spar(*duel.rules, holder, own, duel.vitals.at(1 - side), pace).worth;
    };
    std::vector<CounterWorth> worths;
    for (const int slot : holder.slots()) {
        if (const Trait& trait = holder.trait_in(slot); trait.counts()) {
            Vitals raised = duel.vitals.at(side);
            raised.counters.at(slot) += increment;
            worths.push_back({slot, (worth_with(raised) - worth_with(duel.vitals.at(side))) / increment,
                              trait.keeps_counter ? kept_exchanges : 0});
        }
    }
    return worths;
}

} // namespace breath
