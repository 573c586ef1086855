#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "journey/traits/trait.hpp"

namespace breath {

// What the files in assets/content describe.

/// The limit on an item's base.
inline constexpr int max_item_base = 20;
inline constexpr std::size_t max_id_length = 32;

inline bool is_id(std::string_view text) {
    return !text.empty() && text.size() <= max_id_length &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

constexpr int percent_of(int value, int percent) {
    return static_cast<int>(std::int64_t{value} * percent / 100);
}

using Traits = std::vector<const Trait*>;

struct Item : Trait {
    /// What it adds to the tally.
    int base = 0;

    /// Whether that number can make it fire, on some roll.
    bool fires_on(int number) const {
        return std::ranges::any_of(
            rules, [number](const Rule& rule) { return rule.on == RuleEvent::fire && rule.numbers[number]; });
    }
};
using Items = std::vector<const Item*>;

/// The most items that one fighter carries.
inline constexpr int max_carried = 10;

struct Hero {
    std::string id;
    int energy = 0;
    int power = 0;
    std::vector<Trait> gifts;
    const Item* item = nullptr;
    int lands_to_unlock = 0;
};

struct Foe {
    std::string id;
    bool boss = false;
    /// Percentages of the level's foe stats.
    int energy = 0;
    int power = 0;
    std::vector<Trait> tricks;
    Items items;
};

/// Actions that happen once, on a map.
using Deal = std::vector<RuleAction>;

/// One of the children who tell the tale.
struct Teller {
    std::string id;
    int look = 0;
    /// The hero holds it through the next land.
    Trait boon;
};

struct Encounter {
    std::string id;
    bool shrine = false;
    std::vector<Deal> offers;
};

struct Land {
    std::string id;
    std::string arena;
    std::vector<const Foe*> foes;
    const Foe* boss = nullptr;
};

struct BaseRange {
    int low = 0;
    int high = 0;

    bool holds(int base) const { return base >= low && base <= high; }
    bool operator==(const BaseRange&) const = default;
};

/// One level of a run, with the values that all its paths share.
struct LevelDef {
    /// The level's number on each path, lowest first. The foe's stats are for the lowest.
    std::vector<int> numbers;
    int foe_energy = 0;
    int foe_power = 0;
    /// Power won from the guardian.
    int reward = 0;
    /// Power gained by one session of training. Other gains of power are percentages of it.
    int training = 0;
    /// Energy paid for the first training. Other costs and gains of energy are percentages of it.
    int price = 0;
};

/// A trait that the hero holds for the whole run, and tricks that every foe gains.
struct RunRules : Trait {
    std::vector<Trait> tricks;
};

struct Difficulty : RunRules {};

/// A kind of run.
struct GameMode : RunRules {
    /// Each land has an equal share of the levels.
    std::vector<const Land*> lands;
    std::vector<LevelDef> levels;
    /// It is played for a score in one session, with the lesson's hints.
    bool quick = false;

    int levels_per_land() const { return static_cast<int>(levels.size() / lands.size()); }
};

struct BreathRules {
    int start = 0;
    int regain = 0;
    int most = 0;
    /// The round from which rage adds its percentage to power before each attack.
    int patience = 0;
    int rage = 0;
    int draft_row = 0;
    int draft_picks = 0;
};

struct TrailRules {
    int belt = 0;
    int satchel = 0;
    int flask_oil = 0;
    /// What picking up a flask, and beating a creature, give.
    Deal flask;
    Deal creature_prize;
    /// Percentages of the level's price.
    int dark_step = 0;
    int price_rise = 0;
    int item_price = 0;
    /// Percentages of a guardian's stats.
    int creature_energy = 0;
    int creature_power = 0;
    int previews = 0;
    int highest_token = 0;
    std::vector<BaseRange> base_ranges;
    /// The items on the lesson's map.
    Items lesson_items;
};

/// The lists hold pointers into one another, so this can be moved but not copied.
struct Content {
    Content() = default;
    Content(Content&&) = default;
    Content& operator=(Content&&) = default;

    std::vector<Item> items;
    std::vector<Hero> heroes;
    std::vector<Foe> foes;
    std::vector<Teller> children;
    std::vector<Encounter> encounters;
    std::vector<Land> lands;
    std::vector<GameMode> modes;
    std::vector<Difficulty> difficulties;
    BreathRules breath;
    TrailRules trail;
    /// Changes with any value in the files, but not with their comments or layout.
    std::uint64_t version = 0;

    /// The full Journey, whose progress unlocks heroes.
    const GameMode& main_mode() const { return modes.front(); }
    /// The first quick mode. The content reader checks that there is one.
    const GameMode& quick_mode() const { return *std::ranges::find(modes, true, &GameMode::quick); }
    /// The one in the middle of the list.
    const Difficulty& default_difficulty() const { return difficulties.at(difficulties.size() / 2); }
};

template <typename Entry>
const Entry* find_id(const std::vector<Entry>& list, std::string_view id) {
    const auto found = std::find_if(list.begin(), list.end(), [id](const Entry& entry) { return entry.id == id; });
    return found != list.end() ? &*found : nullptr;
}

template <typename Enum, std::size_t Count>
std::string name_of(Enum value, const std::array<std::string_view, Count>& names) {
    return std::string{names.at(static_cast<std::size_t>(value))};
}

} // namespace breath
