#pragma once

#include "party/players.hpp"
#include "support/test_content.hpp"

namespace breath {

/// A tournament with the Classic rules, just after the draw.
inline Tournament tournament_of(std::size_t players, std::uint64_t seed, const std::string& name = {}) {
    Tournament tournament{.seed = seed};
    while (tournament.players.size() < players) {
        enlist(tournament.players, name, frozen_content());
    }
    return tournament;
}

/// The player who wins the match with its dice.
inline int classic_winner(MatchState match) {
    ClassicDuel duel{even_fighter("", false), even_fighter("", false)};
    while (!duel.winner()) {
        duel.play(match.dice.roll());
    }
    return match.player_on(duel.winner().value());
}

/// The tournament after that many more matches with the Classic rules, or all that are left.
inline Tournament played_on(Tournament tournament, int matches = max_players) {
    for (; matches > 0 && tournament.bracket().next(); --matches) {
        tournament.record(classic_winner(next_match(tournament, frozen_content())));
    }
    return tournament;
}

} // namespace breath
