#pragma once

#include <functional>
#include <map>
#include <thread>

#include "journey/bots/habits.hpp"
#include "journey/bots/run_log.hpp"

namespace breath {

struct SimulationSetup {
    BotKind bot = BotKind::planner;
    int runs = 0;
    std::uint64_t seed = 0;
    /// If null, the heroes take turns.
    const Hero* hero = nullptr;
    const Difficulty* difficulty = nullptr;
    int tier = 0;
    const Challenge* challenge = nullptr;
    /// For the planner.
    const Family* family = nullptr;
    std::optional<Habit> habit;
    /// The result is the same for any number.
    unsigned threads = std::thread::hardware_concurrency();
    /// If set, it is given each run once it has ended, in order.
    std::function<void(const Run&, const RunLog&)> on_run;
    /// If set, it is told after each run how many have been played. If it returns false, the result is of those alone.
    std::function<bool(int)> on_progress;
};

/// How many times something happened, out of how many chances.
struct Rate {
    int chances = 0;
    int times = 0;

    void operator+=(const Rate& more) {
        chances += more.chances;
        times += more.times;
    }

    bool operator==(const Rate&) const = default;
};

struct SimulationResult {
    int runs = 0;
    int wins = 0;
    int median_duel_rounds = 0;
    int longest_duel_rounds = 0;
    /// The number of runs that were lost on each level.
    std::vector<int> lost_at;
    /// Runs and wins.
    std::map<const Hero*, Rate> heroes;
    /// Duels and defeats.
    std::map<const Foe*, Rate> foes;
    /// Times in the satchel at a rest, and times kept.
    std::map<const Item*, Rate> items;

    bool operator==(const SimulationResult&) const = default;
};

std::unique_ptr<Bot> make_bot(BotKind kind, std::uint64_t seed);

/// Calls `on_run` and `on_progress` on the caller's thread. Throws std::logic_error if a run hangs.
SimulationResult simulate(const Content& content, const SimulationSetup& setup);

} // namespace breath
