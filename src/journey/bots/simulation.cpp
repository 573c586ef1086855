#include "journey/bots/simulation.hpp"

#include <deque>
#include <future>
#include <stdexcept>

#include "journey/random_streams.hpp"

namespace breath {
namespace {

/// About fifty times what a run takes.
constexpr int max_bot_commands = 50'000;

/// More runs are under way than there are threads to spare, so that no core idles while a long run is awaited.
constexpr std::size_t runs_per_extra_thread = 4;

struct PlayedRun {
    Run run;
    RunLog log;
    std::vector<int> duel_rounds;
    std::map<const Foe*, Rate> foes;
    std::map<const Item*, Rate> items;
};

void record_command(PlayedRun& played, const Command& command) {
    const Run& run = played.run;
    if (run.phase == Phase::duel && std::holds_alternative<Proceed>(command)) {
        const BreathDuel& duel = run.duel.value();
        played.duel_rounds.insert(played.duel_rounds.end(), duel.puzzle ? 0 : 1, duel.round);
        played.foes[duel.sides[1].foe] += {1, duel.winner().value_or(0)};
    } else if (run.phase == Phase::tally && std::holds_alternative<Proceed>(command) && !run.is_last_level()) {
        for (const Item* item : run.satchel) {
            ++played.items[item].chances;
        }
    } else if (const auto* keep = std::get_if<Keep>(&command)) {
        ++played.items[run.satchel.at(keep->index)].times;
    }
}

PlayedRun play_run(const Content& content, const SimulationSetup& setup, const Hero& hero, std::uint64_t seed) {
    PlayedRun played{start_run(content, {.seed = seed,
                                         .hero = &hero,
                                         .difficulty = setup.difficulty,
                                         .tier = setup.tier,
                                         .challenge = setup.challenge})};
    Run& run = played.run;
    const std::unique_ptr<Bot> bot = setup.habit               ? planner_with_habit(*setup.habit, setup.family)
                                     : setup.family != nullptr ? planner_bot(setup.family)
                                                               : make_bot(setup.bot, seed);
    for (int commands = 0; !run.over(); ++commands) {
        if (commands == max_bot_commands) {
            throw std::logic_error("the run of seed " + std::to_string(seed) + " hangs");
        }
        const Command command = bot->decide(as_seen(run));
        record_command(played, command);
        if (setup.on_run) {
            played.log.note_before(run, command);
            played.log.note_after(run, apply_command(run, command));
        } else {
            apply_command(run, command);
        }
    }
    if (setup.on_run) {
        played.log.compare_belts(run);
    }
    return played;
}

void add_run(SimulationResult& result, const PlayedRun& played) {
    const int won = played.run.phase == Phase::won ? 1 : 0;
    ++result.runs;
    result.wins += won;
    result.lost_at[played.run.level_index] += 1 - won;
    result.heroes[played.run.setup.hero] += {1, won};
    for (const auto& [foe, rate] : played.foes) {
        result.foes[foe] += rate;
    }
    for (const auto& [item, rate] : played.items) {
        result.items[item] += rate;
    }
}

} // namespace

std::unique_ptr<Bot> make_bot(BotKind kind, std::uint64_t seed) {
    if (kind == BotKind::passive) {
        return passive_bot(stream_of(seed, Stream::bot));
    }
    if (kind == BotKind::planner) {
        return planner_bot();
    }
    return kind == BotKind::greedy ? greedy_bot() : reader_bot();
}

SimulationResult simulate(const Content& content, const SimulationSetup& setup) {
    SimulationResult result{.lost_at = std::vector<int>(content.main_mode().levels.size())};
    std::vector<int> duel_rounds;
    Random seeds{setup.seed};
    const std::size_t at_once = 1 + runs_per_extra_thread * (std::max(setup.threads, 1U) - 1);
    std::deque<std::future<PlayedRun>> under_way;
    for (int started = 0; result.runs < setup.runs;) {
        for (; started < setup.runs && under_way.size() < at_once; ++started) {
            const Hero* hero = setup.hero != nullptr ? setup.hero : &content.heroes[started % content.heroes.size()];
            under_way.push_back(std::async(
                std::launch::async, [&, hero, seed = seeds.next()] { return play_run(content, setup, *hero, seed); }));
        }
        const PlayedRun played = under_way.front().get();
        under_way.pop_front();
        add_run(result, played);
        duel_rounds.insert(duel_rounds.end(), played.duel_rounds.begin(), played.duel_rounds.end());
        if (setup.on_run) {
            setup.on_run(played.run, played.log);
        }
        if (setup.on_progress && !setup.on_progress(result.runs)) {
            break;
        }
    }
    if (!duel_rounds.empty()) {
        std::sort(duel_rounds.begin(), duel_rounds.end());
        result.median_duel_rounds = duel_rounds[duel_rounds.size() / 2];
        result.longest_duel_rounds = duel_rounds.back();
    }
    return result;
}

} // namespace breath
