#include "data/content/readers.hpp"

namespace breath {
namespace {

constexpr int highest_number = 100;
constexpr int highest_figure = 20'000;
constexpr std::size_t most_steps = 48;
constexpr int fewest_items_in_range = 7;

LevelDef read_level(const TomlValue& table) {
    table.allow_only({"numbers", "foe_energy", "foe_power", "reward", "training", "price"});
    LevelDef step{.foe_energy = table["foe_energy"].integer(1, highest_figure),
                  .foe_power = table["foe_power"].integer(2, highest_figure),
                  .reward = table["reward"].integer(0, 1'000),
                  .training = table["training"].integer(1, 1'000),
                  .price = table["price"].integer(10, highest_figure)};
    for (const TomlValue& number : table["numbers"].list(1, 2)) {
        step.numbers.push_back(number.integer(step.numbers.empty() ? 2 : step.numbers.back(), highest_number));
    }
    return step;
}

Difficulty read_difficulty(const TomlValue& table) {
    table.allow_only({"foe_energy", "foe_power", "spare_oil"});
    return {table.key(), table["foe_energy"].integer(10, 400), table["foe_power"].integer(10, 400),
            table["spare_oil"].integer(0, 999)};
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
    const std::vector<TomlValue> ends = pair.list(2, 2);
    const int low = ends[0].integer(1, highest_base);
    const BaseRange range{low, ends[1].integer(low, highest_base)};
    const auto fits = [range](const Item& item) { return range.holds(item.base); };
    if (std::count_if(content.items.begin(), content.items.end(), fits) < fewest_items_in_range) {
        pair.refuse({"error.content.thin_range", {{"low", fewest_items_in_range}}});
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
                     .creature_prize = table["creature_prize"].integer(1, 500),
                     .previews = table["previews"].integer(0, 3),
                     .highest_token = table["highest_token"].integer(5, 99),
                     .lesson_items = read_item_list(table["lesson_items"], 2, content)};
    for (const TomlValue& pair : table["base_ranges"].list(1, 20)) {
        rules.base_ranges.push_back(read_range(pair, content));
    }
    return rules;
}

} // namespace

void read_figures(const TomlValue& file, Content& content) {
    file.allow_only({"steps", "quick", "difficulties", "breath", "trail"});
    for (const TomlValue& step : file["steps"].list(1, most_steps)) {
        content.levels.push_back(read_level(step));
    }
    if (content.levels.size() % content.lands.size() != 0) {
        file["steps"].refuse(
            {"error.content.uneven_steps", {{"steps", content.levels.size()}, {"lands", content.lands.size()}}});
    }
    for (const TomlValue& difficulty : entries_of(file["difficulties"], 1)) {
        content.difficulties.push_back(read_difficulty(difficulty));
    }
    content.breath = read_breath(file["breath"]);
    content.trail = read_trail(file["trail"], content);
}

LevelDef read_quick_level(const TomlValue& file) {
    return read_level(file["quick"]);
}

} // namespace breath
