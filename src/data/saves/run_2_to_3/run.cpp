#include <algorithm>
#include <array>
#include <limits>

#include "data/saves/json_archive.hpp"
#include "data/saves/run_2_to_3/run_2_to_3.hpp"

namespace breath {
namespace {

/// How a hero who has cleared some number of levels is converted.
struct Stage {
    LevelRates rates;
    /// Ranks above the first, to share among the belt.
    int ranks = 0;
    /// The next level's number, and its guardian's energy under the old rules.
    int number = 0;
    int old_foe_energy = 0;
};

// The foes' rates are the ratios of the two versions' tables of levels, and the rate of energy is that of what heroes
// usually have. Power and ranks were measured: with them, the planner wins about as often as from the old save.
constexpr std::array<Stage, 13> stages{{
    {{100, 90, 345, 117}, 0, 20, 55},
    {{170, 95, 345, 317}, 2, 26, 150},
    {{200, 115, 448, 270}, 3, 32, 255},
    {{200, 170, 957, 247}, 3, 40, 580},
    {{175, 165, 1170, 237}, 4, 47, 920},
    {{155, 210, 928, 169}, 5, 55, 1250},
    {{130, 335, 1732, 208}, 6, 63, 1980},
    {{125, 375, 2144, 201}, 8, 71, 2680},
    {{120, 465, 1462, 134}, 10, 79, 3400},
    {{120, 355, 3390, 193}, 12, 87, 4700},
    {{115, 595, 4221, 191}, 14, 95, 5850},
    {{110, 630, 4408, 146}, 15, 100, 6600},
    // With no duel left, a run keeps the figures that it ended on.
    {},
}};
constexpr int levels_in_all = static_cast<int>(stages.size()) - 1;

constexpr int most_energy = 999'999;
constexpr int most_power = 49'999;
constexpr int most_of_a_perk = 2'000;
/// A first run brings in embers and marks after this many levels.
constexpr int levels_without_embers = 2;
constexpr int levels_without_marks = 3;

/// The old belts were built on common multiples, so these are the stones that their heroes would have marked.
constexpr std::array marks_in_order{18, 24, 30, 36, 40, 48, 54, 60, 72, 84, 90};
/// One for each boss. They suit a belt of any families.
constexpr std::array charms_in_order{"bellows", "rooster", "first_star"};

template <typename List>
Json first_of(const List& list, int count) {
    Json first = Json::array();
    for (int index = 0; index < std::min(count, static_cast<int>(list.size())); ++index) {
        first.push_back(list.at(index));
    }
    return first;
}

void convert_belt(Json& belt, int ranks) {
    constexpr int top_rank = 6;
    require(belt.is_array(), "the belt is not a list");
    const int slots = static_cast<int>(belt.size());
    for (int slot = 0; slot < slots; ++slot) {
        const int share = (ranks + slots - 1 - slot) / slots;
        belt[slot] = {{"id", belt[slot]}, {"rank", std::min(1 + share, top_rank)}, {"carved", nullptr}};
    }
}

/// A shield and a scorch were percentages of the hero's power. Now they are of the energy that they bear on.
void convert_perks(Json& run, const Stage& stage) {
    Json& perks = run.at("perks");
    const int power = count_in(run, "power", most_power);
    const auto convert = [&](const char* perk, int energy) {
        perks[perk] = std::min(count_in(perks, perk, most_of_a_perk) * power / std::max(energy, 1), 100);
    };
    convert("shield", count_in(run, "energy", most_energy));
    convert("scorch", stage.old_foe_energy);
}

void convert_path(Json& path, const char* good) {
    path.erase("lowest_base");
    path.erase("highest_base");
    path["good"] = good;
    path["size"] = 100;
}

/// The two ways differed in size. Now they differ in kind, with goods that even a first run knows.
void convert_fork(Json& fork, const Stage& stage) {
    require(fork.is_array(), "the fork is not a list");
    for (std::size_t index = 0; index < fork.size(); ++index) {
        convert_path(fork[index], index == 0 ? "family" : "spring");
        fork[index]["number"] = stage.number;
        if (index == 0) {
            fork[index]["family"] = "common";
        }
    }
}

void convert_rest(Json& rest, bool has_shop) {
    const Json ware = rest.at("ware");
    rest = {{"kept", rest.at("kept")},
            {"restocks", 0},
            {"wares", has_shop && !ware.is_null() ? Json::array({ware}) : Json::array()}};
}

} // namespace

int count_in(Json& node, std::string_view key, int most) {
    int count = 0;
    JsonArchive{node, JsonArchive::Way::read}[key].number(count, 0, most);
    return count;
}

void rescale(Json& node, std::string_view key, int percent, int most) {
    const std::int64_t old = count_in(node, key, std::numeric_limits<int>::max());
    node[std::string{key}] = std::min<std::int64_t>((old * percent + 99) / 100, most);
}

void run_2_to_3(Json& run) {
    const Json phase = run.at("phase");
    const bool teaching = run.at("setup").at("teaching").get<bool>();
    const int step = count_in(run, "step", levels_in_all - 1);
    const bool is_past_tally = phase == "rest" || phase == "fireside" || phase == "tale" || phase == "won";
    const int cleared = step + (is_past_tally || phase == "tally" ? 1 : 0);
    const bool is_decided = phase == "lost" || cleared == levels_in_all;
    const Stage& stage = is_decided ? stages.back() : stages.at(cleared);
    // At a tally, the mark and a boss's charm are still to be chosen.
    const int rewarded = is_decided ? 0 : step + (is_past_tally ? 1 : 0);
    const bool has_shop = !teaching || step >= levels_without_embers;

    convert_perks(run, stage);
    rescale(run, "energy", stage.rates.energy, most_energy);
    rescale(run, "power", stage.rates.power, most_power);
    // At the tally and the rest, the last level's embers are in hand, and not yet spent on ranks.
    const bool is_shopping = !is_decided && (phase == "tally" || phase == "rest");
    run["embers"] = is_shopping ? 4 + step : 0;
    convert_belt(run.at("belt"), has_shop && !is_decided ? stages.at(is_shopping ? step : cleared).ranks : 0);
    run["marks"] = first_of(marks_in_order, rewarded - (teaching ? levels_without_marks : 0));
    run["charms"] = first_of(charms_in_order, rewarded / 3);
    run["marks_left"] = phase == "tally" && !is_decided && (!teaching || step >= levels_without_marks) ? 1 : 0;
    run["darer"] = nullptr;
    run["kept_breath"] = 0;
    run["bonus_embers"] = 0;
    run["charm_offer"] = Json::array();

    convert_fork(run.at("fork"), stage);
    convert_path(run.at("path"), "none");
    convert_rest(run.at("rest"), has_shop);
    run.at("fireside").erase("previews");
    if (phase != "trail") {
        map_2_to_3(run);
    }
    if (!run.at("bout").is_null()) {
        duel_2_to_3(run, stage.rates);
    }
}

} // namespace breath
