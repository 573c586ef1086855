#include "journey/bots/computer_opponent.hpp"
#include "journey/runs.hpp"
#include "party/match_state.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

using namespace breath;

// These check the win rates in docs/balance.md. Their samples are small, so their bounds are wide.

namespace {

SimulationResult simulate_runs(BotKind bot, int runs, std::string_view difficulty = "normal") {
    const Content& content = built_in_content();
    return simulate(content,
                    {.bot = bot, .runs = runs, .seed = 1, .difficulty = find_id(content.difficulties, difficulty)});
}

int percent_won(const SimulationResult& result) {
    return 100 * result.wins / result.runs;
}

} // namespace

TEST_CASE("the planner usually wins the Journey, the reader often does, and the passive bot does not") {
    // Nearly half of the reader's duels end within three rounds, so its median needs the larger sample.
    const SimulationResult reader = simulate_runs(BotKind::reader, 200);
    const SimulationResult planner = simulate_runs(BotKind::planner, 100);
    CHECK(percent_won(simulate_runs(BotKind::passive, 100)) <= 5);
    CHECK(percent_won(reader) >= 25);
    CHECK(percent_won(reader) <= 60);
    CHECK(percent_won(planner) >= 60);
    CHECK(percent_won(planner) <= 90);
    CHECK(percent_won(planner) - percent_won(reader) >= 20);
    CHECK(reader.median_duel_rounds >= 4);
    CHECK(reader.median_duel_rounds <= 9);
    CHECK(planner.median_duel_rounds >= 5);
    CHECK(planner.median_duel_rounds <= 9);
}

TEST_CASE("a duel for two lasts long enough for items to matter, and favours neither side much") {
    constexpr int duels = 100;
    std::vector<int> rounds;
    int first_wins = 0;
    for (std::uint64_t seed = 0; seed < duels; ++seed) {
        Random dealer{seed};
        Draft draft = deal_draft(built_in_content(), dealer);
        while (!draft.done()) {
            draft.take(computer_pick(draft));
        }
        Dice dice{seed};
        const Fighter fighter = even_fighter("", true);
        BreathDuel duel = start_draft_duel(draft, fighter, fighter, dice);
        while (!duel.over()) {
            play(duel, computer_move(duel), dice);
        }
        rounds.push_back(duel.round);
        first_wins += duel.winner() == 0 ? 1 : 0;
    }
    std::ranges::sort(rounds);
    CHECK(rounds[duels / 2] >= 7);
    CHECK(rounds[duels / 2] <= 13);
    CHECK(first_wins >= 35);
    CHECK(first_wins <= 65);
}

TEST_CASE("the greedy bot wins most runs on easy") {
    CHECK(percent_won(simulate_runs(BotKind::greedy, 40, "easy")) > 50);
}

TEST_CASE("a beginner who never blows passes the lesson, in a short duel") {
    std::vector<int> rounds;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Run run = new_run(seed, true, built_in_content());
        play_until(run, BotKind::passive, [](const Run& now) { return now.phase == Phase::explore; });
        const int in_puzzle = run.stats.rounds;
        play_until(run, BotKind::passive, [](const Run& now) { return now.phase == Phase::tally; });
        if (!run.over()) {
            rounds.push_back(run.stats.rounds - in_puzzle);
        }
    }
    REQUIRE(rounds.size() >= 198);
    std::sort(rounds.begin(), rounds.end());
    CHECK(rounds[rounds.size() / 2] >= 5);
    CHECK(rounds[rounds.size() / 2] <= 9);
}
