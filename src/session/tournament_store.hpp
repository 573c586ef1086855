#pragma once

#include "data/saves/persistent.hpp"
#include "data/saves/tournament_format.hpp"

namespace breath {

/// The tournament, saved in tournament.json. It has no players until it is first set up.
class TournamentStore : public Persistent<Tournament> {
public:
    TournamentStore(const DataFolder& folder, const Content& content, Notices& notices)
        : Persistent(folder, "tournament", notices,
                     [&content](const Tournament& tournament) { require_possible(tournament, content); }) {}

    /// Whether a match has been won since the bracket was last shown.
    bool has_new_result = false;
};

} // namespace breath
