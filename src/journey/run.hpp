#pragma once

#include <cstdint>
#include <optional>

#include "journey/damage_shares.hpp"
#include "journey/deeds.hpp"
#include "journey/duel/breath_duel.hpp"
#include "journey/fireside.hpp"
#include "journey/map/map.hpp"
#include "journey/traits/run_change.hpp"

namespace breath {

/// What a run is waiting for.
enum class Phase { trail, explore, meeting, duel, tally, charm, rest, fireside, tale, won, lost };
inline constexpr std::array<std::string_view, 11> phase_names{"trail", "explore",  "meeting", "duel", "tally", "charm",
                                                              "rest",  "fireside", "tale",    "won",  "lost"};

/// What a path offers: items of one family, embers, an elite with a charm, more marks, or energy.
enum class Good { none, family, embers, elite, shrine, spring };
inline constexpr std::array<std::string_view, 6> good_names{"none", "family", "embers", "elite", "shrine", "spring"};

/// One of the routes through a level that the player can choose between.
struct Path {
    int level_index = 0;
    int number = 0;
    const Foe* guardian = nullptr;
    Good good = Good::none;
    const Family* family = nullptr;
    /// The foe whose tricks it has besides its own, as an elite has.
    const Foe* second_tricks = nullptr;
    /// An elite's prize.
    const Charm* charm = nullptr;
    /// Its embers, energy or marks, as a percentage of the usual amount.
    int size = 100;
};

inline constexpr int max_restocks = 99;
/// Even endless levels end, with the land that reaches this one, so that no count can overflow.
inline constexpr int max_endless_level = 99'999;

/// The pause after a tally.
struct Rest {
    bool kept = false;
    int restocks = 0;
    /// For sale. One that has been bought leaves a null.
    Items wares;
};

/// For the summary.
struct RunStats {
    int levels = 0;
    int gathered = 0;
    int duels_won = 0;
    int rounds = 0;
    int steps = 0;
    int best_combo = 0;
    std::int64_t best_round = 0;

    bool operator==(const RunStats&) const = default;
};

struct RunSetup {
    std::uint64_t seed = 0;
    const Hero* hero = nullptr;
    const Difficulty* difficulty = nullptr;
    /// Whether the first level is the lesson, and the next ones each bring in an idea.
    bool teaching = false;
    bool daily = false;
    /// Distinguishes this run from the player's other runs.
    int serial = 0;
    /// `start_run` replaces null with the content's main mode.
    const GameMode* mode = nullptr;
    /// From 1, or 0 for none. With a tier, `start_run` sets the hardest difficulty.
    int tier = 0;
    /// One of the content's challenges, or in a daily run one of its rules of the day.
    const Challenge* challenge = nullptr;
    /// The items that the player has yet to unlock.
    Items locked;
    /// The names of the mods that it was begun with.
    std::vector<std::string> mods;

    bool operator==(const RunSetup&) const = default;
};

/// The whole state of a run: a copy continues exactly as the original would.
struct Run {
    const Content* content = nullptr;
    RunSetup setup;
    Dice dice{0};
    Phase phase = Phase::explore;
    int level_index = 0;
    int energy = 0;
    int power = 0;
    int embers = 0;
    HeldItems belt;
    Items satchel;
    NumberSet marks;
    Charms charms;
    /// The child who is telling the tale. After the first land, the hero has that child's boon.
    const Teller* teller = nullptr;
    /// The first child out at the last campfire, whose dare the next boss holds.
    const Teller* darer = nullptr;
    /// Breath left from the last guardian's duel, for a hero who keeps it.
    int kept_breath = 0;
    /// What boons and encounters have granted for this level.
    Perks perks;
    KeptCounters counters;
    std::vector<Path> fork;
    Path path;
    Map map;
    /// The index of the map object in the current meeting or duel. Empty for the guardian.
    std::optional<int> facing;
    std::optional<BreathDuel> duel;
    /// At the tally: the embers that came besides those of the stones, and how many stones may still be marked.
    int bonus_embers = 0;
    int marks_left = 0;
    Charms charm_offer;
    Rest rest;
    Fireside fireside;
    /// What its seed keeps out of this run, so that another has something new to show.
    std::vector<const Foe*> foes_left_out;
    Items items_left_out;
    /// Once the run has gone on into endless levels: the energy with which it was won.
    int energy_at_win = 0;
    RunStats stats;
    Deeds deeds;
    DamageShares damage;

    const GameMode& mode() const { return *setup.mode; }
    int land_index() const { return level_index / mode().levels_per_land(); }
    const Land& land() const { return mode().land_at(level_index); }
    const LevelDef& level() const { return mode().level_at(level_index); }
    bool ends_land() const { return (level_index + 1) % mode().levels_per_land() == 0; }
    /// Which of its land's three locations and opening texts the level uses. The last is the boss's.
    int place_in_land() const { return ends_land() ? 2 : level_index % mode().levels_per_land() % 2; }
    bool is_endless() const { return level_index >= std::ssize(mode().levels); }
    /// How many levels lie between this one and the run's next ending.
    int levels_left() const;
    bool is_last_level() const { return levels_left() == 0; }
    /// A win stands, however the endless levels go.
    bool has_won() const { return phase == Phase::won || is_endless(); }
    bool is_lesson() const { return setup.teaching && level_index == 0; }
    bool over() const { return phase == Phase::won || phase == Phase::lost; }
    bool has_beaten_guardian() const { return phase >= Phase::tally && phase != Phase::lost; }
    /// A boon lasts from the count at the campfire until the next boss is beaten.
    bool has_boon() const {
        return phase == Phase::tale || (land_index() > 0 && !(has_beaten_guardian() && ends_land()));
    }
    /// The ideas that are in play on that level.
    IdeaSet ideas_at(int some_level) const;
    bool knows(Idea idea) const { return includes(ideas_at(level_index), idea_set(idea)); }
};

/// The rule of the day for a date such as 20261225.
const Challenge& daily_rule(const Content& content, int date);

/// A run begins on the map of its first level. The lesson begins with that map's creature.
Run start_run(const Content& content, const RunSetup& setup);

/// A copy with only what a player can know: no seed, no dice, no map objects under fog, and not which items are left
/// out. The damage by item is dropped too, since bots copy a run for each move that they try.
Run as_seen(const Run& run);

} // namespace breath
