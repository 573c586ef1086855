#pragma once

#include "session/roster_editor.hpp"
#include "session/show_runner.hpp"

#include <filesystem>

namespace breath {

/// What the campfire's screens share.
struct CampfireState {
    CampfireState(const DataFolder& folder, Notices& notices, const Strings& strings)
        : rosters(folder, notices, strings), shows(rosters, folder, notices, strings) {}

    RosterEditor rosters;
    ShowRunner shows;
    /// A list of names alone from the command line, which the set-up screen has yet to show to the host.
    std::filesystem::path pending_list;
};

} // namespace breath
