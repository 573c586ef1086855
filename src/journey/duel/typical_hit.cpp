#include "journey/duel/typical_hit.hpp"

#include <cstdlib>

#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

constexpr int later_attacks = 2;

struct Hit {
    /// The damage, with one round of burn.
    std::int64_t damage = 0;
    /// The rival's burn afterwards.
    std::int64_t burn = 0;

    auto operator<=>(const Hit&) const = default;
};

/// The sum over all rolls of the best hit in reach. `hit_on` takes a number and the steps blown to get there.
template <typename HitOn>
Hit sum_of_best(const HitOn& hit_on) {
    Hit sum;
    for (int roll = 0; roll <= max_roll; ++roll) {
        Hit best;
        for (int number = std::max(roll - typical_reach, 0); number <= std::min(roll + typical_reach, max_roll);
             ++number) {
            best = std::max(best, hit_on(number, std::abs(number - roll)));
        }
        sum = {sum.damage + best.damage, sum.burn + best.burn};
    }
    return sum;
}

Hit hit_after_blowing(BreathDuel& duel, int number, int steps) {
    duel.face = number >= steps ? number - steps : number + steps;
    const Vitals rival = outcome(duel, number).after[1];
    return {std::int64_t{duel.vitals[1].energy} - rival.energy + rival.burn, rival.burn};
}

Hit sum_of_attacks(BreathDuel& duel) {
    std::array<std::array<Hit, typical_reach + 1>, track_length> hits;
    for (int number = 0; number <= max_roll; ++number) {
        auto& by_steps = hits.at(number);
        by_steps.fill(hit_after_blowing(duel, number, 0));
        for (int steps = typical_reach; steps > 0; --steps) {
            by_steps.at(steps) = hit_after_blowing(duel, number, steps);
            // Few builds care about the blow, and the longest one shows whether this one does.
            if (by_steps.back() == by_steps.front()) {
                break;
            }
        }
    }
    return sum_of_best([&](int number, int steps) { return hits[number][steps]; });
}

/// What the fighter has stored after the rival's attack, on each number.
std::array<Boost, track_length> stores_in_defence(BreathDuel duel) {
    ++duel.round;
    duel.parry_digit = duel.has_parries ? std::optional{some_parry_digit} : std::nullopt;
    std::array<Boost, track_length> stores;
    for (duel.face = 0; duel.face <= max_roll; ++duel.face) {
        stores.at(duel.face) = outcome(duel, duel.face).after[0].stored;
    }
    return stores;
}

/// Like `sum_of_attacks`, for the attack after the rival's next, on average over the rival's rolls.
std::int64_t sum_of_later_attacks(BreathDuel& duel) {
    const std::array<Boost, track_length> stores = stores_in_defence(duel);
    duel.round += 2;
    std::array<Hit, track_length> hits;
    for (int number = 0; number <= max_roll; ++number) {
        const auto same = std::ranges::find(stores, stores.at(number)) - stores.begin();
        duel.vitals[0].stored = stores.at(number);
        hits.at(number) = same < number ? hits.at(same) : sum_of_attacks(duel);
    }
    return sum_of_best([&](int number, int) { return hits[number]; }).damage / track_length;
}

} // namespace

std::int64_t typical_hit(BreathDuel practice) {
    const Hit first = sum_of_attacks(practice);
    practice.vitals[0].stored = {};
    practice.vitals[1].burn = static_cast<int>(first.burn / track_length);
    return (first.damage + later_attacks * sum_of_later_attacks(practice)) / (1 + later_attacks) / track_length;
}

} // namespace breath
