#pragma once

#include "session/roster_editor.hpp"
#include "session/show_runner.hpp"

#include <optional>

namespace breath {

/// What the campfire's screens share.
struct CampfireState {
    CampfireState(const DataFolder& folder, Notices& notices, const Strings& strings)
        : rosters(folder, notices, strings), shows(rosters, folder, notices, strings) {}

    /// Reads a roster file that was dropped, picked or pasted as a path.
    TitledRoster read_roster(const std::filesystem::path& file) const {
        return titled_roster(read_roster_file(file, encoding), file);
    }

    RosterEditor rosters;
    ShowRunner shows;
    /// Names from the command line, for which the set-up screen has yet to offer tokens.
    std::optional<TitledRoster> pending_roster;
    /// The value of `--encoding`.
    std::optional<Encoding> encoding;
};

} // namespace breath
