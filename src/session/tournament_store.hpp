#pragma once

#include "data/saves/persistent.hpp"
#include "data/saves/tournament_format.hpp"

namespace breath {

/// The tournament, saved in tournament.json. It has no players until it is first set up.
class TournamentStore : public Persistent<Tournament> {
public:
    TournamentStore(const DataFolder& folder, Notices& notices)
        : Persistent(folder, SaveSpec{.stem = "tournament", .migrations = tournament_migrations()}, notices,
                     [](const Tournament& tournament) { require_possible(tournament); }) {}

    /// Takes a step of the host's. Throws an InputError if the tournament has as many as it can hold.
    void decide(const TournamentStep& step) {
        if (std::ssize(get().steps) >= max_tournament_steps) {
            throw InputError{{"tournament.too_many_steps", {{"most", max_tournament_steps}}}};
        }
        change([&step](Tournament& tournament) { tournament.take(step); });
    }

    /// Whether a match has been won since the bracket was last shown.
    bool has_new_result = false;
};

} // namespace breath
