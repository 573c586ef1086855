#pragma once

#include <cstdint>
#include <optional>

#include "journey/duel/breath_duel.hpp"
#include "journey/fireside.hpp"
#include "journey/map/map.hpp"
#include "journey/traits/run_change.hpp"

namespace breath {

/// What a run is waiting for.
enum class Phase { trail, explore, meeting, duel, tally, rest, fireside, tale, won, lost };
inline constexpr std::array<std::string_view, 10> phase_names{"trail", "explore",  "meeting", "duel", "tally",
                                                              "rest",  "fireside", "tale",    "won",  "lost"};

/// One of the routes through a level that the player can choose between.
struct Path {
    int number = 0;
    const Foe* guardian = nullptr;
    BaseRange bases;
};

/// The pause after a tally.
struct Rest {
    bool kept = false;
    int trainings = 0;
    /// For sale; null once bought.
    const Item* ware = nullptr;
};

/// For the summary.
struct RunStats {
    int levels = 0;
    int gathered = 0;
    int duels_won = 0;
    int rounds = 0;
    int steps = 0;
    int best_combo = 0;
    int best_round = 0;

    bool operator==(const RunStats&) const = default;
};

struct RunSetup {
    std::uint64_t seed = 0;
    const Hero* hero = nullptr;
    const Difficulty* difficulty = nullptr;
    /// Whether the first level is the lesson.
    bool teaching = false;
    bool daily = false;
    /// Distinguishes this run from the player's other runs.
    int serial = 0;
    /// `start_run` replaces null with the content's main mode.
    const GameMode* mode = nullptr;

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
    Items belt;
    Items satchel;
    /// The child who is telling the tale. After the first land, the hero has that child's boon.
    const Teller* teller = nullptr;
    /// What boons and encounters have granted for this level.
    Perks perks;
    KeptCounters counters;
    std::vector<Path> fork;
    Path path;
    Map map;
    /// The index of the map object in the current meeting or duel. Empty for the guardian.
    std::optional<int> facing;
    std::optional<BreathDuel> duel;
    Rest rest;
    Fireside fireside;
    RunStats stats;

    const GameMode& mode() const { return *setup.mode; }
    int land_index() const { return level_index / mode().levels_per_land(); }
    const Land& land() const { return *mode().lands.at(land_index()); }
    const LevelDef& level() const { return mode().levels.at(level_index); }
    bool ends_land() const { return (level_index + 1) % mode().levels_per_land() == 0; }
    /// Which of its land's three locations and opening texts the level uses. The last is the boss's.
    int place_in_land() const { return ends_land() ? 2 : level_index % mode().levels_per_land() % 2; }
    bool is_last_level() const { return level_index + 1 == std::ssize(mode().levels); }
    bool is_lesson() const { return setup.teaching && level_index == 0; }
    bool over() const { return phase == Phase::won || phase == Phase::lost; }
    bool has_boon() const { return land_index() > 0; }
};

/// A run begins on the map of its first level.
Run start_run(const Content& content, const RunSetup& setup);

/// The hero's traits other than items: gifts, the boon, the difficulty and the mode.
Traits hero_traits(const Run& run);
/// The foe's own tricks, then those of the difficulty and the mode.
Traits foe_traits(const Run& run, const Foe& foe);

/// A copy with only what a player can know: no seed, no dice, and no map objects under fog.
Run as_seen(const Run& run);

} // namespace breath
