#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace breath {

// What the files in assets/content describe. Each list of names is in the order of its enum.

/// Of an item.
inline constexpr int highest_base = 20;
inline constexpr std::size_t longest_id = 32;

inline bool is_id(std::string_view text) {
    return !text.empty() && text.size() <= longest_id &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

enum class Effect {
    strike,
    guard,
    heal,
    burn,
    breath,
    tailwind,
    reroll,
    weaken,
    empower,
    drain,
    hush,
    // From here on an effect feeds on something, and so fires after the others.
    thorns,
    flare,
    bash,
    chorus,
    gale,
};
inline constexpr std::array<std::string_view, 16> effect_names{
    "strike",  "guard", "heal", "burn",   "breath", "tailwind", "reroll", "weaken",
    "empower", "drain", "hush", "thorns", "flare",  "bash",     "chorus", "gale"};

constexpr bool feeds(Effect effect) {
    return effect >= Effect::thorns;
}

/// Whose roll sets an item off, from its owner's side.
enum class Turn { own, foe, any };
inline constexpr std::array<std::string_view, 3> turn_names{"own", "foe", "any"};

struct Item {
    std::string id;
    int base = 0;
    Effect effect = Effect::strike;
    Turn fires_on = Turn::own;
    /// A count for breath, tailwind and reroll; otherwise a percentage of power.
    int amount = 0;
    /// For an effect that feeds: the percentage that it adds of what it feeds on.
    int bonus = 0;
};
using Items = std::vector<const Item*>;

/// The most items that one fighter carries.
inline constexpr int most_carried = 10;

enum class GiftKind { far_breath, second_shot, momentum, pocket };
inline constexpr std::array<std::string_view, 4> gift_names{"far_breath", "second_shot", "momentum", "pocket"};

struct Gift {
    GiftKind kind = GiftKind::far_breath;
    int amount = 0;
    int number = 0;
    int percent = 0;
};

struct Hero {
    std::string id;
    int energy = 0;
    int power = 0;
    Gift gift;
    const Item* item = nullptr;
    int lands_to_unlock = 0;
};

enum class TrickKind {
    swap_digits,
    mirror,
    steal,
    ignite,
    swallow,
    stamp,
    gild,
    sleep,
    howl,
    leap,
    knot,
    charge,
    lure,
    dance,
    toll,
    hide,
};
inline constexpr std::array<std::string_view, 16> trick_names{
    "swap_digits", "mirror", "steal", "ignite", "swallow", "stamp", "gild", "sleep",
    "howl",        "leap",   "knot",  "charge", "lure",    "dance", "toll", "hide"};

struct Trick {
    TrickKind kind = TrickKind::swap_digits;
    /// A mark for each round, over and over: 'x' where the trick is played. The hero's roll comes first.
    std::string beat = "x.";
    int amount = 0;
    int number = 0;
    /// Of the foe's power, unless the trick says otherwise.
    int percent = 0;

    bool falls_on(int round) const { return beat[static_cast<std::size_t>(round - 1) % beat.size()] == 'x'; }
};

struct Foe {
    std::string id;
    bool boss = false;
    /// Percentages of the step's figures.
    int energy = 0;
    int power = 0;
    Trick trick;
    Items items;
};

/// What boons and encounters change.
enum class Stat {
    // At once, and for good.
    energy,
    power,
    oil,
    reveal,
    // Until the level is left.
    satchel,
    discount,
    breath,
    shield,
    rerolls,
    hush,
    scorch,
    weaken,
    wound,
};
inline constexpr std::array<std::string_view, 13> stat_names{"energy",   "power",  "oil",    "reveal",  "satchel",
                                                             "discount", "breath", "shield", "rerolls", "hush",
                                                             "scorch",   "weaken", "wound"};

struct Change {
    Stat stat = Stat::energy;
    int amount = 0;
};
using Deal = std::vector<Change>;

/// One of the children who tell the tale.
struct Teller {
    std::string id;
    int look = 0;
    /// Granted at the start of each level of the next land.
    Deal boon;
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

/// One of the levels of a run, whichever path leads through it.
struct LevelDef {
    /// The level's number on each path, lowest first. The foe's figures are for the lowest.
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

struct Difficulty {
    std::string id;
    /// Percentages.
    int foe_energy = 0;
    int foe_power = 0;
    /// Steps of oil beyond the shortest way to the gate.
    int spare_oil = 0;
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
    /// Percentages of the step's price.
    int dark_step = 0;
    int price_rise = 0;
    int item_price = 0;
    /// Percentages of a guardian's figures, and of the step's training.
    int creature_energy = 0;
    int creature_power = 0;
    int creature_prize = 0;
    int previews = 0;
    int highest_token = 0;
    std::vector<BaseRange> base_ranges;
    /// What the very first level holds.
    Items lesson_items;
};

/// The lists point into one another, so this moves but is never copied.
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
    std::vector<LevelDef> levels;
    std::vector<Difficulty> difficulties;
    BreathRules breath;
    TrailRules trail;

    int levels_per_land() const { return static_cast<int>(levels.size() / lands.size()); }
    /// The one in the middle of the list.
    const Difficulty& usual_difficulty() const { return difficulties.at(difficulties.size() / 2); }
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
