#include "journey/bots/dodging.hpp"
#include "journey/runs.hpp"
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

TEST_CASE("the planner usually wins the Journey, the greedy bot sometimes does, and the passive bot does not") {
    const SimulationResult greedy = simulate_runs(BotKind::greedy, 120);
    const SimulationResult planner = simulate_runs(BotKind::planner, 100);
    CHECK(percent_won(simulate_runs(BotKind::passive, 100)) <= 5);
    CHECK(percent_won(greedy) >= 15);
    CHECK(percent_won(greedy) <= 45);
    CHECK(percent_won(planner) >= 60);
    CHECK(percent_won(planner) <= 90);
    CHECK(percent_won(planner) - percent_won(greedy) >= 25);
    for (const SimulationResult* result : {&greedy, &planner}) {
        CHECK(result->median_duel_rounds >= 6);
        CHECK(result->median_duel_rounds <= 12);
    }
}

TEST_CASE("the greedy bot wins most runs on easy") {
    CHECK(percent_won(simulate_runs(BotKind::greedy, 40, "easy")) > 50);
}

TEST_CASE("a beginner who never blows passes the lesson, in a short duel") {
    std::vector<int> rounds;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Run run = new_run(seed, true, built_in_content());
        play_until(run, BotKind::passive, [](const Run& now) { return now.phase == Phase::tally; });
        if (!run.over()) {
            rounds.push_back(run.stats.rounds);
        }
    }
    REQUIRE(rounds.size() >= 198);
    std::sort(rounds.begin(), rounds.end());
    CHECK(rounds[rounds.size() / 2] >= 5);
    CHECK(rounds[rounds.size() / 2] <= 9);
}

TEST_CASE("a bot gets past a creature where there is room") {
    Run run = run_on_a_road();
    run.map.terrain = {30, 7, Terrain::ground};
    run.map.fog = {30, 7, Fog::lifted};
    run.map.hero = {0, 3};
    run.map.gate = {29, 3};
    run.map.objects = {
        {.kind = MapObject::Kind::creature, .at = {6, 3}, .foe = run.land().foes.front(), .home = {6, 3}}};
    const Grid<int> to_gate = distances_from(run.map, run.map.gate);
    while (run.phase == Phase::explore && run.map.steps < 60) {
        apply_command(run, Walk{dodge(run.map, to_gate).value()});
    }
    CHECK(run.map.hero == run.map.gate);
}
