#pragma once

#include <vector>

#include "journey/commands.hpp"

namespace breath {

// What a player at the rest can know of what comes next.

/// What the command costs in embers: 0 for one that is free.
int price_of(const Run& run, const Command& command);
/// Like `run_after`, but also for a purchase that the hero cannot afford yet, which then takes every ember.
Run run_if_bought(Run run, const Command& command);

/// The run without what it leaves behind on this level: the satchel, and a dare whose boss has been beaten.
Run as_leaving(Run run);

struct FoeAhead {
    /// Its family is left out, because the belt can still change it.
    Path path;
    Vitals vitals;
};
/// The different guardians of the next fork, and then the boss of that land if it comes later.
std::vector<FoeAhead> foes_ahead(const Run& run);

} // namespace breath
