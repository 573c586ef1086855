#pragma once

#include <cstdint>
#include <string>

#include "journey/duel/draft.hpp"
#include "party/bracket.hpp"

namespace breath {

struct TournamentPlayer {
    /// Empty for one who goes by the character's name.
    std::string name;
    /// The id of a hero or a foe. It is only a look, and no two entrants have the same.
    std::string character;

    bool operator==(const TournamentPlayer&) const = default;
};

/// What the two players of a match hold.
enum class Controls { shared, one_keyboard, pad_and_keyboard, two_pads };
inline constexpr std::array<std::string_view, 4> controls_names{"shared", "one_keyboard", "pad_and_keyboard",
                                                                "two_pads"};

/// Only what people chose. The draw and every die follow from the seed, so nothing can be rolled twice.
struct Tournament {
    std::vector<TournamentPlayer> players;
    bool breath_rules = false;
    Controls controls = Controls::shared;
    /// Nothing until the draw is made.
    std::optional<std::uint64_t> seed;
    /// The entrant who won each match so far, in the order of play.
    std::vector<int> winners;
    /// What has been played of the next match, by the Breath rules. Having seen the dice, nobody may take it back.
    std::vector<int> picks;
    std::vector<DuelMove> moves;

    /// Throws std::invalid_argument before the draw, or for winners who could not have won.
    Bracket bracket() const;
    void record(int winner);
    /// Back to before the draw, with the same entrants.
    void call_off();
};

/// The roll for the first attack.
struct Toss {
    /// A roll for each of the two. All but the last pair are ties.
    std::vector<std::array<int, 2>> rolls;

    int winner() const { return rolls.back()[0] > rolls.back()[1] ? 0 : 1; }
};

Toss roll_for_first_attack(Dice& dice);

/// The next match of a tournament, as far as it has been played.
struct MatchState {
    /// Its place in the bracket.
    int place = 0;
    /// The entrants in the bracket's order, which is also the toss's.
    std::array<int, 2> rivals{};
    Toss toss;
    Dice dice;
    Draft draft;
    /// From the end of the draft.
    std::optional<BreathDuel> duel;

    /// Side 0 of a duel strikes first, so it is the winner of the toss. Side 1 has the first pick.
    int player_on(int side) const { return rivals.at(side == 0 ? toss.winner() : 1 - toss.winner()); }
    void take(int pick);
};

/// What every entrant fights with.
Fighter even_fighter(std::string name, bool breath_rules);

/// Throws std::invalid_argument if there is none, or if the picks and moves could not have been played.
MatchState next_match(const Tournament& tournament, const Content& content);

} // namespace breath
