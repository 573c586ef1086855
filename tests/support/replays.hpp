#pragma once

#include "journey/bots/bot.hpp"
#include "journey/command_text.hpp"
#include "journey/replay.hpp"

namespace breath {

/// The replay of the bot's run, stopped after `limit` commands.
inline Replay replay_by(Bot& bot, const Content& content, const RunSetup& setup, std::size_t limit = max_commands) {
    Run run = start_run(content, setup);
    Replay replay{.content_version = content.version, .setup = run.setup};
    while (!run.over() && replay.commands.size() < limit) {
        apply_command(run, replay.commands.emplace_back(bot.decide(as_seen(run))));
    }
    replay.result = result_of(run);
    return replay;
}

inline RunSetup easy_setup(const Content& content, std::uint64_t seed, int serial = 1) {
    return {.seed = seed,
            .hero = &content.heroes.front(),
            .difficulty = &content.difficulties.front(),
            .serial = serial,
            .mode = &content.main_mode()};
}

} // namespace breath
