#include "journey/progress.hpp"

#include "journey/deals.hpp"
#include "journey/formulas.hpp"
#include "journey/random_streams.hpp"
#include "journey/trail.hpp"

namespace breath {
namespace {

void apply_perks(const Run& run, DuelSide& hero, BothVitals& vitals) {
    auto& [own, foe] = vitals;
    hero.max_breath += std::max(run.perks[Perk::breath], 0);
    own.breath = std::max(own.breath + run.perks[Perk::breath], 0);
    own.shield = std::min(percent_of(own.power, run.perks[Perk::shield]), max_shield);
    own.rerolls = std::min(run.perks[Perk::rerolls], max_charges);
    foe.hushed = std::min(run.perks[Perk::hush], max_charges);
    foe.burn = std::min(percent_of(own.power, run.perks[Perk::scorch]), max_power);
    foe.power = std::max(percent_of(foe.power, 100 - run.perks[Perk::weaken]), min_harmful_power);
    foe.energy = std::max(percent_of(foe.energy, 100 - run.perks[Perk::wound]), min_energy);
}

void return_to_map(Run& run) {
    run.facing.reset();
    run.phase = Phase::explore;
}

void keep_counters(Run& run, const BreathDuel& duel) {
    for (const int slot : duel.sides[0].slots()) {
        if (const Trait& trait = duel.sides[0].trait_in(slot); trait.keeps_counter) {
            run.counters[trait.name_key] = duel.vitals[0].counters.at(slot);
        }
    }
}

void leave_duel(Run& run) {
    const bool won = run.duel.value().winner() == 0;
    if (!won) {
        run.phase = Phase::lost;
        return;
    }
    keep_counters(run, *run.duel);
    run.duel.reset();
    ++run.stats.duels_won;
    if (run.facing) {
        run.map.objects[*run.facing].spent = true;
        apply_deal(run, run.content->trail.creature_prize);
        return_to_map(run);
        return;
    }
    const int tally = tally_of(run.path.number, run.satchel);
    gain_power(run, run.level().reward);
    gain_energy(run, tally);
    apply_change(run, change_on(run, RuleEvent::tally));
    run.stats.gathered += tally;
    ++run.stats.levels;
    run.phase = Phase::tally;
}

void begin_rest(Run& run) {
    Random random = stream_of(run.setup.seed, Stream::wares, run.level_index);
    const Items held = carried(run);
    const auto is_new = [&](const Item& item) { return std::find(held.begin(), held.end(), &item) == held.end(); };
    run.rest = {.ware = pick(filter(run.content->items, is_new), random)};
    apply_change(run, change_on(run, RuleEvent::rest));
    run.phase = Phase::rest;
}

void begin_fireside(Run& run) {
    Random random = stream_of(run.setup.seed, Stream::fireside, run.level_index);
    run.fireside = gather(*run.content, run.teller, random);
    run.phase = Phase::fireside;
}

void begin_next_level(Run& run) {
    ++run.level_index;
    run.satchel.clear();
    run.perks = {};
    run.map = {};
    run.rest = {};
    run.fireside = {};
    run.fork = generate_fork(run);
    run.phase = Phase::trail;
}

} // namespace

void begin_duel(Run& run, std::optional<int> creature) {
    const BreathRules& rules = run.content->breath;
    const Foe& foe = creature ? *run.map.objects.at(*creature).foe : *run.path.guardian;
    DuelSide hero{.items = carried(run), .traits = hero_traits(run), .max_breath = rules.most, .hero = run.setup.hero};
    BothVitals vitals{Vitals{.energy = run.energy, .power = run.power, .breath = rules.start},
                      creature ? creature_vitals(run, foe) : guardian_vitals(run, run.path)};
    if (!creature) {
        apply_perks(run, hero, vitals);
    }
    run.duel = start_duel(rules, {hero, DuelSide{.items = foe.items, .traits = foe_traits(run, foe), .foe = &foe}},
                          vitals, run.dice, run.counters);
    run.energy = run.duel->vitals[0].energy;
    run.facing = creature;
    run.phase = Phase::duel;
}

void proceed(Run& run) {
    switch (run.phase) {
    case Phase::meeting:
        return return_to_map(run);
    case Phase::duel:
        return leave_duel(run);
    case Phase::tally:
        // After the last boss there is nothing left to prepare for.
        return run.is_last_level() ? begin_fireside(run) : begin_rest(run);
    case Phase::rest:
        return run.ends_land() ? begin_fireside(run) : begin_next_level(run);
    default:
        if (run.is_last_level()) {
            run.phase = Phase::won;
        } else {
            begin_next_level(run);
        }
    }
}

} // namespace breath
