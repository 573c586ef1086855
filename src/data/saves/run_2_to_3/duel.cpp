#include <algorithm>
#include <array>

#include "data/saves/run_2_to_3/run_2_to_3.hpp"

namespace breath {
namespace {

constexpr int most_hero_energy = 999'999;
constexpr int most_foe_energy = 999'999'999;
constexpr int most_duel_power = 99'999;
constexpr int most_rounds = 999'999;
/// A first run brings in parries after this many levels.
constexpr int levels_without_parries = 4;

void convert_fighter(Json& fighter, int energy_percent, int most_points, int power_percent) {
    for (const char* points : {"full_energy", "energy", "shield", "burn"}) {
        rescale(fighter, points, energy_percent, most_points);
    }
    for (const char* power : {"first_power", "power"}) {
        rescale(fighter, power, power_percent, most_duel_power);
    }
    // Who a fighter is, and what it carries, now follow from the run.
    fighter.erase("id");
    fighter.erase("items");
    fighter["embers"] = 0;
    fighter["withered"] = 0;
    fighter["stored"] = {{"spark", 0}, {"echo", 0}, {"times", 1}};
}

/// The creature's whole energy is what three plain hits deal, so that the puzzle can be solved with any belt.
void make_puzzle(Json& duel) {
    constexpr std::array rolls{58, 74, 86};
    Json& creature = duel.at("foe");
    const std::int64_t old_full = std::max(count_in(creature, "full_energy", most_foe_energy), 1);
    const std::int64_t full = std::max(count_in(duel.at("hero"), "power", most_duel_power), 1);
    creature["energy"] = (count_in(creature, "energy", most_foe_energy) * full + old_full - 1) / old_full;
    creature["full_energy"] = full;
    creature["shield"] = 0;
    creature["burn"] = 0;
    creature["in_play"] = Json::array();
    duel["puzzle"] = rolls;
    duel["broken_off"] = false;
    duel["round"] = 1;
    duel["rolled"] = rolls.front();
    duel["face"] = rolls.front();
}

} // namespace

void duel_2_to_3(Json& run, const LevelRates& rates) {
    const bool is_creature = !run.at("facing").is_null();
    const bool has_parries = run.at("setup").at("teaching") == false || run.at("step") >= levels_without_parries;
    Json& duel = run.at("bout");
    convert_fighter(duel.at("hero"), rates.energy, most_hero_energy, rates.power);
    convert_fighter(duel.at("foe"), rates.foe_energy, most_foe_energy, rates.foe_power);
    duel.at("foe")["asleep"] = 0;
    // A boss that is down to half its energy enters its second phase with the next round.
    duel["phase"] = 1;
    duel["foe_steps"] = 0;
    const int round = count_in(duel, "round", most_rounds);
    duel["parry_digit"] = has_parries && !is_creature && round % 2 == 0 ? Json(round % 10) : Json(nullptr);
    if (is_creature) {
        make_puzzle(duel);
    }
}

} // namespace breath
