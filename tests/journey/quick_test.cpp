#include "journey/quick.hpp"

#include "journey/bots/simulation.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

#include <set>

namespace breath {
namespace {

constexpr int runs = 200;

struct QuickTotals {
    int wins = 0;
    int points = 0;
    int rounds = 0;
    int steps = 0;
};

QuickTotals play_quick_runs(BotKind kind) {
    const Content& content = built_in_content();
    QuickTotals totals;
    for (std::uint64_t seed = 1; seed <= runs; ++seed) {
        Run run = start_run(content, {.seed = seed,
                                      .hero = &content.heroes.at(seed % content.heroes.size()),
                                      .difficulty = &content.default_difficulty(),
                                      .mode = &content.quick_mode()});
        const std::unique_ptr<Bot> bot = make_bot(kind, seed);
        std::set<Phase> phases;
        while (!run.over()) {
            phases.insert(run.phase);
            apply_command(run, bot->decide(as_seen(run)));
        }
        const QuickScore score = quick_score(run);
        if (run.phase == Phase::won) {
            phases.erase(Phase::meeting);
            REQUIRE(phases == std::set{Phase::explore, Phase::duel, Phase::tally, Phase::fireside, Phase::tale});
            REQUIRE(score.tally + score.energy == run.energy);
            REQUIRE(score.campfire >= points_per_token);
            ++totals.wins;
        }
        REQUIRE(score.total() > 0);
        totals.points += score.total();
        totals.rounds += run.stats.rounds;
        totals.steps += run.stats.steps;
    }
    return totals;
}

} // namespace

TEST_CASE("The five-minute Journey shows nearly everybody all four parts, is short, and scores better play higher") {
    const QuickTotals passive = play_quick_runs(BotKind::passive);
    const QuickTotals greedy = play_quick_runs(BotKind::greedy);
    CAPTURE(passive.wins, passive.points / runs, passive.rounds / runs, passive.steps / runs);
    CAPTURE(greedy.wins, greedy.points / runs, greedy.rounds / runs, greedy.steps / runs);
    CHECK(passive.wins >= runs * 95 / 100);
    CHECK(greedy.wins == runs);
    CHECK(greedy.points > passive.points * 11 / 10);
    CHECK(passive.rounds <= 14 * runs);
    CHECK(greedy.rounds >= 5 * runs);
    CHECK(greedy.steps <= 150 * runs);
}

} // namespace breath
