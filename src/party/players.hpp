#pragma once

#include "party/tournament.hpp"

namespace breath {

struct Content;

/// The ids of the heroes, then of the foes, with the bosses last.
std::vector<std::string> all_characters(const Content& content);

/// The character to draw for a player. A hero stands in for one whose mod is off, so that the tournament can go on.
const std::string& look_of(const TournamentPlayer& player, const Content& content);

/// A player to join these, with the first of the characters that the fewest of them have.
TournamentPlayer newcomer(const std::vector<TournamentPlayer>& players, std::string name, const Content& content);

/// The players who have names, then the new names, then enough unnamed players to reach the minimum. Returns nothing if
/// there would be too many.
std::optional<std::vector<TournamentPlayer>> with_names(std::vector<TournamentPlayer> players,
                                                        const std::vector<std::string>& names, const Content& content);

} // namespace breath
