// Neither fighter's attacks depend on the other's. So find how many attacks each one needs: the first wins if it needs
// no more than the second. Misses are left out and added back at the end, since a weak fighter may need millions of
// attacks but never more hits than the rival has energy.
#include "rules/odds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rules/distribution.hpp"

namespace breath {
namespace {

double chance_of(Band band) {
    const BandRange& range = bands[static_cast<std::size_t>(band)];
    return (range.high - range.low + 1.0) / (max_roll + 1);
}

/// One way for an attack to land, and its chance among the attacks that do.
struct Hit {
    Hit(Band band, int power) : dealt(damage(band, power)), chance(chance_of(band) / (1 - chance_of(Band::miss))) {}

    int dealt;
    double chance;
};

struct Hits {
    Hit normal;
    Hit lucky;
    Hit critical;
};

/// A number of hits that is almost certain to deal less than `energy`.
int hits_surely_survived(const Hits& hits, int energy) {
    // Hoeffding's bound: n hits pass their mean by spread * sqrt(n * 20) with a chance below e^-40.
    constexpr double confidence = 20;
    double mean = 0;
    for (const Hit& hit : {hits.normal, hits.lucky, hits.critical}) {
        mean += hit.chance * hit.dealt;
    }
    const double margin = (hits.critical.dealt - hits.normal.dealt) * std::sqrt(energy / mean * confidence);
    return std::max(0, static_cast<int>((energy - 1 - margin) / mean));
}

/// The total damage of `count` hits, from how many of them are critical and how many of the rest are lucky.
Distribution damage_of(const Hits& hits, int count) {
    const Distribution criticals = Distribution::successes(count, hits.critical.chance);
    Distribution total;
    for (int critical = criticals.begin_value(); critical < criticals.end_value(); ++critical) {
        const int others = count - critical;
        total.add(Distribution::successes(others, hits.lucky.chance / (1 - hits.critical.chance)),
                  criticals.chance_of(critical), critical * hits.critical.dealt + others * hits.normal.dealt,
                  hits.lucky.dealt - hits.normal.dealt);
    }
    return total;
}

/// Skips the hits that cannot be the last, then adds the damage one hit at a time.
Distribution hits_needed(const Hits& hits, int energy) {
    int count = hits_surely_survived(hits, energy);
    Distribution dealt = damage_of(hits, count);
    Distribution needed;
    while (!dealt.empty()) {
        Distribution after;
        for (const Hit& hit : {hits.normal, hits.lucky, hits.critical}) {
            after.add(dealt, hit.chance, hit.dealt);
        }
        needed.add(++count, after.remove_from(energy));
        after.drop_thin_tails();
        dealt = std::move(after);
    }
    needed.drop_thin_tails();
    return needed;
}

Distribution attacks_needed(int power, int energy) {
    const Hits hits{{Band::normal, power}, {Band::lucky, power}, {Band::critical, power}};
    if (hits.lucky.dealt == 0) {
        // At the minimum harmful power only a critical hit does damage, and it deals 1.
        return Distribution::trials_until(energy, chance_of(Band::critical));
    }
    const Distribution landed = hits_needed(hits, energy);
    Distribution attacks;
    for (int count = landed.begin_value(); count < landed.end_value(); ++count) {
        attacks.add(Distribution::trials_until(count, 1 - chance_of(Band::miss)), landed.chance_of(count));
    }
    return attacks;
}

} // namespace

double duel_odds(const Fighter& first, const Fighter& second) {
    require_playable(first, second);
    if (first.power < min_harmful_power || second.power < min_harmful_power) {
        return first.power < min_harmful_power ? 0.0 : 1.0;
    }
    const Distribution first_needs = attacks_needed(first.power, second.energy);
    Distribution second_needs = attacks_needed(second.power, first.energy);

    double first_wins = 0;
    double second_needs_as_many = 0;
    for (int attacks = first_needs.end_value() - 1; attacks >= first_needs.begin_value(); --attacks) {
        second_needs_as_many += second_needs.remove_from(attacks);
        first_wins += first_needs.chance_of(attacks) * second_needs_as_many;
    }
    return std::min(first_wins, 1.0);
}

} // namespace breath
