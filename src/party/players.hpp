#pragma once

#include "party/tournament.hpp"

namespace breath {

// Editing a tournament's list of players, in which no two ever have the same character.

/// The ids of the heroes, then of the foes, with the bosses last.
std::vector<std::string> all_characters(const Content& content);

/// Adds a player, with the first character that is free.
void enlist(std::vector<TournamentPlayer>& players, std::string name, const Content& content);
/// Changes a player's character. If another player had it, the two swap.
void set_character(std::vector<TournamentPlayer>& players, int player, const std::string& character);

/// The players who have names, then the new names, then enough unnamed players to reach the minimum. Returns nothing if
/// there would be too many.
std::optional<std::vector<TournamentPlayer>> with_names(std::vector<TournamentPlayer> players,
                                                        const std::vector<std::string>& names, const Content& content);

} // namespace breath
