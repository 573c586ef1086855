#include "data/content/readers.hpp"
#include "data/content/trait_reader.hpp"
#include "journey/random_streams.hpp"
#include "journey/traits/run_change.hpp"

namespace breath {
namespace {

constexpr int max_level_number = 100;
constexpr int max_level_stat = 20'000;
constexpr std::size_t max_levels = 48;
constexpr int min_items_in_range = 7;

LevelDef read_level(const TomlValue& table) {
    table.allow_only({"numbers", "foe_energy", "foe_power", "reward", "training", "price"});
    LevelDef level{.foe_energy = table["foe_energy"].integer(1, max_level_stat),
                   .foe_power = table["foe_power"].integer(2, max_level_stat),
                   .reward = table["reward"].integer(0, 1'000),
                   .training = table["training"].integer(1, 1'000),
                   .price = table["price"].integer(10, max_level_stat)};
    for (const TomlValue& number : table["numbers"].list(1, 2)) {
        level.numbers.push_back(number.integer(level.numbers.empty() ? 2 : level.numbers.back(), max_level_number));
    }
    return level;
}

RunRules read_run_rules(const TomlValue& table, std::string name_key, std::vector<std::string_view> other_keys) {
    constexpr std::size_t max_tricks = 5;
    other_keys.emplace_back("tricks");
    return {
        read_trait(table, std::move(name_key), {.kind = TraitOwner::Kind::run, .other_keys = std::move(other_keys)}),
        read_traits(table, "tricks", max_tricks, TraitOwner::Kind::foe)};
}

Difficulty read_difficulty(const TomlValue& table) {
    refuse_old_key(table, "foe_energy");
    return {read_run_rules(table, "difficulty." + table.key() + ".name", {})};
}

GameMode read_mode(const TomlValue& table, const Content& content) {
    GameMode mode{read_run_rules(table, "mode." + table.key(), {"lands", "levels", "quick"}),
                  pointers_to(content.lands)};
    if (table.has("lands")) {
        mode.lands.clear();
        for (const TomlValue& id : table["lands"].list(1, max_levels)) {
            mode.lands.push_back(referred_to(id, content.lands, "lands.toml"));
        }
    }
    for (const TomlValue& level : table["levels"].list(1, max_levels)) {
        mode.levels.push_back(read_level(level));
    }
    if (mode.levels.size() % mode.lands.size() != 0) {
        table["levels"].refuse(
            {"error.content.uneven_levels", {{"levels", mode.levels.size()}, {"lands", mode.lands.size()}}});
    }
    mode.quick = table.has("quick") && table["quick"].boolean();
    return mode;
}

BreathRules read_breath(const TomlValue& table) {
    table.allow_only({"start", "regain", "most", "patience", "rage", "draft_row", "draft_picks"});
    const int most = table["most"].integer(1, 10);
    const int picks = table["draft_picks"].integer(1, 4);
    return {.start = table["start"].integer(0, most),
            .regain = table["regain"].integer(0, most),
            .most = most,
            .patience = table["patience"].integer(1, 99),
            .rage = table["rage"].integer(1, 100),
            .draft_row = table["draft_row"].integer(2 * picks, 8),
            .draft_picks = picks};
}

BaseRange read_range(const TomlValue& pair, const Content& content) {
    const std::vector<TomlValue> bounds = pair.list(2, 2);
    const int low = bounds[0].integer(1, max_item_base);
    const BaseRange range{low, bounds[1].integer(low, max_item_base)};
    const auto fits = [range](const Item& item) { return range.holds(item.base); };
    if (std::count_if(content.items.begin(), content.items.end(), fits) < min_items_in_range) {
        pair.refuse({"error.content.thin_range", {{"low", min_items_in_range}}});
    }
    return range;
}

TrailRules read_trail(const TomlValue& table, const Content& content) {
    table.allow_only({"belt", "satchel", "flask_oil", "dark_step", "price_rise", "item_price", "creature_energy",
                      "creature_power", "creature_prize", "previews", "highest_token", "base_ranges", "lesson_items"});
    TrailRules rules{.belt = table["belt"].integer(1, 5),
                     .satchel = table["satchel"].integer(2, 3),
                     .flask_oil = table["flask_oil"].integer(1, 999),
                     .dark_step = table["dark_step"].integer(1, 100),
                     .price_rise = table["price_rise"].integer(10, 500),
                     .item_price = table["item_price"].integer(1, 1'000),
                     .creature_energy = table["creature_energy"].integer(1, 100),
                     .creature_power = table["creature_power"].integer(1, 100),
                     .previews = table["previews"].integer(0, 3),
                     .highest_token = table["highest_token"].integer(5, 99),
                     .lesson_items = read_item_list(table["lesson_items"], 2, content)};
    rules.flask = {level_action("oil", rules.flask_oil)};
    rules.creature_prize = {level_action("power", table["creature_prize"].integer(1, 500)),
                            level_action("oil", rules.flask_oil / 2)};
    for (const TomlValue& pair : table["base_ranges"].list(1, 20)) {
        rules.base_ranges.push_back(read_range(pair, content));
    }
    return rules;
}

} // namespace

void read_journey(const TomlValue& file, Content& content) {
    refuse_old_key(file, "steps");
    file.allow_only({"modes", "difficulties", "breath", "trail"});
    for (const TomlValue& mode : entries_of(file["modes"], 2)) {
        content.modes.push_back(read_mode(mode, content));
    }
    if (content.main_mode().quick || std::ranges::none_of(content.modes, &GameMode::quick)) {
        file["modes"].refuse({"error.content.quick_mode"});
    }
    for (const TomlValue& difficulty : entries_of(file["difficulties"], 1)) {
        content.difficulties.push_back(read_difficulty(difficulty));
    }
    content.breath = read_breath(file["breath"]);
    content.trail = read_trail(file["trail"], content);
}

} // namespace breath
