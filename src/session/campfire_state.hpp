#pragma once

#include "session/roster_editor.hpp"
#include "session/show_runner.hpp"

#include <optional>

namespace breath {

/// What the campfire's screens share.
struct CampfireState {
    CampfireState(const DataFolder& folder, Notices& notices, const Strings& strings)
        : rosters(folder, notices, strings), shows(rosters, folder, notices, strings) {}

    RosterEditor rosters;
    ShowRunner shows;
    /// Names from the command line, for which the set-up screen has yet to offer tokens.
    std::optional<TitledRoster> pending_roster;
};

} // namespace breath
