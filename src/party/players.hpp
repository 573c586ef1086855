#pragma once

#include "party/tournament.hpp"

namespace breath {

// The list of entrants, in which no two ever have the same character.

/// The ids of the heroes, then of the foes, with the bosses last.
std::vector<std::string> whole_cast(const Content& content);

/// With the first character that is free.
void enlist(std::vector<TournamentPlayer>& players, std::string name, const Content& content);
/// Whoever had that character takes the one that is given up.
void recast(std::vector<TournamentPlayer>& players, int player, const std::string& character);

/// The entrants who have names of their own, then the newcomers, then as many unnamed as make a tournament.
/// Nothing if they are too many.
std::optional<std::vector<TournamentPlayer>> with_names(std::vector<TournamentPlayer> players,
                                                        const std::vector<std::string>& names, const Content& content);

} // namespace breath
