#include "journey/deals.hpp"

namespace breath {

void gain_energy(Run& run, int amount) {
    run.energy = std::min(run.energy + amount, most_run_energy);
}

void gain_power(Run& run, int amount) {
    run.power = std::min(run.power + amount, most_run_power);
}

int worth_at(const Change& change, const LevelDef& step) {
    if (change.stat != Stat::energy && change.stat != Stat::power) {
        return change.amount;
    }
    const int points = percent_of(change.stat == Stat::energy ? step.price : step.training, change.amount);
    return points != 0 ? points : std::clamp(change.amount, -1, 1);
}

bool can_afford(const Run& run, const Deal& deal) {
    return std::none_of(deal.begin(), deal.end(), [&](const Change& change) {
        const int amount = worth_at(change, run.level());
        return (change.stat == Stat::energy && run.energy + amount < min_energy) ||
               (change.stat == Stat::power && run.power + amount < min_harmful_power) ||
               (change.stat == Stat::oil && run.map.oil + amount < 0);
    });
}

void strike_deal(Run& run, const Deal& deal) {
    for (const Change& change : deal) {
        const int amount = worth_at(change, run.level());
        switch (change.stat) {
        case Stat::energy:
            gain_energy(run, amount);
            break;
        case Stat::power:
            gain_power(run, amount);
            break;
        case Stat::oil:
            run.map.oil += amount;
            run.map.full_oil = std::max(run.map.full_oil, run.map.oil);
            look_around(run.map);
            break;
        case Stat::reveal:
            std::fill(run.map.fog.values.begin(), run.map.fog.values.end(), Fog::lifted);
            break;
        default:
            run.perks.at(static_cast<std::size_t>(change.stat)) += amount;
        }
    }
}

} // namespace breath
