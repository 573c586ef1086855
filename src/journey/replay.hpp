#pragma once

#include <cstdint>
#include <vector>

#include "journey/commands.hpp"

namespace breath {

/// Enough of a run's state to tell whether its commands were played back the same.
struct ReplayResult {
    Phase phase = Phase::explore;
    int level_index = 0;
    int energy = 0;
    int power = 0;
    std::uint64_t dice = 0;
    RunStats stats;

    bool operator==(const ReplayResult&) const = default;
};

inline ReplayResult result_of(const Run& run) {
    return {run.phase, run.level_index, run.energy, run.power, run.dice.state(), run.stats};
}

/// A run from its start, as far as it has been played.
struct Replay {
    std::uint64_t content_version = 0;
    RunSetup setup;
    std::vector<Command> commands;
    ReplayResult result;
};

} // namespace breath
