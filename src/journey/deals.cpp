#include "journey/deals.hpp"

#include "journey/loadout.hpp"

namespace breath {

void gain_energy(Run& run, int amount) {
    run.energy = std::clamp(run.energy + amount, min_energy, max_run_energy);
}

void gain_power(Run& run, int amount) {
    run.power = std::clamp(run.power + amount, min_harmful_power, max_run_power);
}

void gain_embers(Run& run, int amount) {
    run.embers = std::clamp(run.embers + amount, 0, max_embers);
}

RunChange change_on(const Run& run, RuleEvent event) {
    return change_on(run, event, carried(run));
}

RunChange change_on(const Run& run, RuleEvent event, const HeldItems& items) {
    RunChange change;
    for (const HeldItem& item : items) {
        change.add(*item, event, run.level());
    }
    for (const Trait* trait : hero_traits(run)) {
        change.add(*trait, event, run.level());
    }
    return change;
}

bool can_afford(const Run& run, const Deal& deal) {
    const RunChange change = change_of(deal, run.level());
    return run.energy + change.energy >= min_energy && run.power + change.power >= min_harmful_power &&
           run.embers + change.embers >= 0 && run.map.oil + change.oil >= 0;
}

void apply_change(Run& run, const RunChange& change) {
    gain_energy(run, change.energy);
    gain_power(run, change.power);
    gain_embers(run, change.embers);
    if (change.oil != 0) {
        run.map.oil = std::max(run.map.oil + change.oil, 0);
        run.map.full_oil = std::max(run.map.full_oil, run.map.oil);
        reveal_around_hero(run.map);
    }
    if (change.reveals) {
        std::ranges::fill(run.map.fog.values, Fog::lifted);
    }
    for (std::size_t perk = 0; perk < perk_names.size(); ++perk) {
        int& sum = run.perks.amounts.at(perk);
        sum = std::min(sum + change.perks.amounts.at(perk), max_perk);
    }
}

void apply_deal(Run& run, const Deal& deal) {
    apply_change(run, change_of(deal, run.level()));
}

} // namespace breath
