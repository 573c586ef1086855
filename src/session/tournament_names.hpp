#pragma once

#include "party/tournament.hpp"

namespace breath {

class Strings;

std::string name_of(const Strings& strings, const TournamentPlayer& player);
/// The whole names. Equal ones get a number.
std::vector<std::string> full_names(const Strings& strings, const std::vector<TournamentPlayer>& players);
/// The names for the audience: whole if they are brief, or else the shortest that are each player's alone.
std::vector<std::string> shown_names(const Strings& strings, const std::vector<TournamentPlayer>& players);
/// Such as "Semi-final".
std::string match_title(const Strings& strings, const Bracket& bracket, int match);
/// Such as "Walkover".
std::string outcome_text(const Strings& strings, Bracket::Outcome outcome);

} // namespace breath
