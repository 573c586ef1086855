#pragma once

#include <cstdint>
#include <string>

#include "journey/duel/draft.hpp"
#include "party/bracket.hpp"

namespace breath {

struct TournamentPlayer {
    /// If empty, the character's name is used.
    std::string name;
    /// The id of a hero or a foe. It is only cosmetic, and no two players have the same.
    std::string character;

    bool operator==(const TournamentPlayer&) const = default;
};

/// The input devices that the two players of a match use.
enum class Controls { shared, one_keyboard, pad_and_keyboard, two_pads };
inline constexpr std::array<std::string_view, 4> controls_names{"shared", "one_keyboard", "pad_and_keyboard",
                                                                "two_pads"};

/// Holds only the players' choices. The draw and every roll follow from the seed, so reloading cannot reroll them.
struct Tournament {
    std::vector<TournamentPlayer> players;
    bool breath_rules = false;
    Controls controls = Controls::shared;
    /// Nothing until the draw is made.
    std::optional<std::uint64_t> seed;
    /// The player who won each match so far, in the order of play.
    std::vector<int> winners;
    /// The picks and moves so far in the next match, under the Breath rules. They are saved so that nobody can undo
    /// them after seeing the dice.
    std::vector<int> picks;
    std::vector<DuelMove> moves;

    /// Throws std::invalid_argument before the draw, or for winners who could not have won.
    Bracket bracket() const;
    void record(int winner);
    /// Resets to before the draw, with the same players.
    void reset_draw();
};

/// The roll for the first attack.
struct Toss {
    /// Pairs of rolls, one for each player. All but the last pair are ties.
    std::vector<std::array<int, 2>> rolls;

    int winner() const { return rolls.back()[0] > rolls.back()[1] ? 0 : 1; }
};

Toss roll_for_first_attack(Dice& dice);

/// The next match of a tournament, as far as it has been played.
struct MatchState {
    /// Its place in the bracket.
    int place = 0;
    /// The players in the bracket's order, which is also the order of the toss.
    std::array<int, 2> rivals{};
    Toss toss;
    Dice dice;
    Draft draft;
    /// Set when the draft ends.
    std::optional<BreathDuel> duel;

    /// Side 0 of a duel strikes first, so it is the winner of the toss. Side 1 has the first pick.
    int player_on(int side) const { return rivals.at(side == 0 ? toss.winner() : 1 - toss.winner()); }
    void take(int pick);
};

/// The stats that every tournament player has.
Fighter even_fighter(std::string name, bool breath_rules);

/// Throws std::invalid_argument if no match is left, or if the picks and moves could not have been played.
MatchState next_match(const Tournament& tournament, const Content& content);

} // namespace breath
