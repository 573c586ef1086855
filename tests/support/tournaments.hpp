#pragma once

#include "data/saves/persistent.hpp"
#include "data/saves/tournament_format.hpp"
#include "party/match_state.hpp"
#include "party/players.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_content.hpp"

namespace breath {

/// A tournament with the Classic rules, just after the draw.
inline Tournament tournament_of(std::size_t players, std::uint64_t seed, const std::string& name = {}) {
    Tournament tournament{.seed = seed};
    while (tournament.entrants.size() < players) {
        tournament.entrants.push_back(newcomer(tournament.entrants, name, frozen_content()));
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
        tournament.take({TournamentStep::Kind::win, classic_winner(next_match(tournament, frozen_content()))});
    }
    return tournament;
}

/// Who won each match, in the order of play.
inline std::vector<int> winners_in(const Tournament& tournament) {
    const Bracket bracket = tournament.bracket();
    std::vector<int> winners;
    for (const int match : bracket.results()) {
        winners.push_back(bracket.at(match).value());
    }
    return winners;
}

/// tournament.json, opened as the game opens it.
inline Persistent<Tournament> tournament_file(const std::filesystem::path& folder, Notices& notices) {
    return {folder, SaveSpec{.stem = "tournament", .migrations = tournament_migrations()}, notices,
            [](const Tournament& tournament) { require_possible(tournament); }};
}

inline void store_tournament(const ScratchFolder& folder, const Tournament& tournament) {
    Notices notices;
    tournament_file(folder.path(), notices).set(tournament);
}

} // namespace breath
