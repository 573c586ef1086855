#pragma once

#include "journey/bots/explorer.hpp"

namespace breath {

/// A command at the tally or the rest, with what it costs and what it adds to the worth of the run.
struct Purchase {
    Command command = Proceed{};
    int price = 0;
    double gain = 0;

    double rate() const { return gain / std::max(1.0 * price, 0.5); }
};

/// The slots that a new item could go into: only the free one, if there is one.
std::vector<int> open_slots(const Run& run);

std::vector<Command> all_keeps(const Run& run);
std::vector<Command> all_buys(const Run& run);
std::vector<Command> all_ranks(const Run& run);
/// To bases up to that far from each item's own.
std::vector<Command> all_carvings(const Run& run, int furthest);

/// Of the commands that the run allows, the one that gains most for each ember. `Proceed` if none gains anything.
Purchase best_purchase(const Run& run, const std::vector<Command>& commands, const Worth& worth);

/// Marks the stone that adds most, if one may be marked.
Command best_mark(const Run& run, const Worth& worth);

} // namespace breath
