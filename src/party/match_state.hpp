#pragma once

#include "journey/duel/draft.hpp"
#include "party/tournament.hpp"

namespace breath {

/// The roll for the first attack.
struct Toss {
    /// Pairs of rolls, one for each player. All but the last pair are ties.
    std::vector<std::array<int, 2>> rolls;

    int winner() const { return rolls.back()[0] > rolls.back()[1] ? 0 : 1; }
};

Toss roll_for_first_attack(Dice& dice);

/// A match of a tournament, as far as it has been played.
struct MatchState {
    /// Its rivals are in the bracket's order, which is also the order of the toss.
    BegunMatch played;
    Toss toss;
    Dice dice;
    Draft draft;
    /// Set when the draft ends.
    std::optional<BreathDuel> duel;

    /// Side 0 of a duel strikes first, so it is the winner of the toss. Side 1 has the first pick.
    int player_on(int side) const { return played.rivals.at(side == 0 ? toss.winner() : 1 - toss.winner()); }
    void take(int pick);
};

/// The stats that every tournament player has.
Fighter even_fighter(std::string name, bool breath_rules);

/// Throws std::invalid_argument if no match is left, or if the content refuses what has been played of it.
MatchState next_match(const Tournament& tournament, const Content& content);

/// Whether the match can go on under this content, which may have changed since it was saved.
bool can_resume(const Tournament& tournament, const BegunMatch& played, const Content& content);

} // namespace breath
