#pragma once

#include "journey/bots/simulation.hpp"
#include "support/test_content.hpp"

namespace breath {

inline constexpr Walk eastward{Heading::east};

inline Run new_run(std::uint64_t seed, bool teaching = false, const Content& content = frozen_content()) {
    return start_run(content, {.seed = seed,
                               .hero = &content.heroes[seed % content.heroes.size()],
                               .difficulty = &content.default_difficulty(),
                               .teaching = teaching});
}

/// The first level, on an empty road one cell wide with the gate at its east end.
inline Run run_on_a_road() {
    constexpr int length = 30;
    Run run = new_run(0);
    run.map = {.terrain = {length, 1, Terrain::path}, .fog = {length, 1, Fog::thick}, .gate = {length - 1, 0}};
    run.map.oil = run.map.full_oil = 100;
    return run;
}

/// Plays every roll without blowing, then leaves the duel. The hero must be strong enough to win that way.
inline void win_duel(Run& run) {
    while (!run.duel.value().over()) {
        apply_command(run, DuelMove{DuelMove::Kind::blow, run.duel->face});
    }
    apply_command(run, Proceed{});
}

/// Has a bot play until the run is over or `stop` says so.
template <typename Stop>
void play_until(Run& run, BotKind kind, Stop stop) {
    const std::unique_ptr<Bot> bot = make_bot(kind, run.setup.seed);
    while (!run.over() && !stop(run)) {
        apply_command(run, bot->decide(as_seen(run)));
    }
}

/// Plays a run with an unbeatable hero until it first reaches that phase.
inline Run run_at(Phase phase, std::uint64_t seed = 0) {
    Run run = new_run(seed);
    run.power = 9'000;
    run.energy = 50'000;
    play_until(run, BotKind::greedy, [phase](const Run& now) { return now.phase == phase; });
    return run;
}

} // namespace breath
