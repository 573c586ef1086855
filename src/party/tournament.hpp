#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "journey/duel/breath_duel.hpp"
#include "party/bracket.hpp"

namespace breath {

struct TournamentPlayer {
    /// If empty, the character's name is used.
    std::string name;
    /// The id of a hero or a foe. It is only cosmetic.
    std::string character;

    bool operator==(const TournamentPlayer&) const = default;
};

/// The input devices that the two players of a match use.
enum class Controls { shared, one_keyboard, pad_and_keyboard, two_pads };
inline constexpr std::array<std::string_view, 4> controls_names{"shared", "one_keyboard", "pad_and_keyboard",
                                                                "two_pads"};

/// A result, or a decision of the host. A match goes by one of its players, who can have only one to play.
struct TournamentStep {
    enum class Kind { win, walkover, withdraw, bring_back, arrival, rename, call, postpone };

    Kind kind = Kind::win;
    /// For an arrival, the player whom the newcomer meets.
    int player = 0;
    /// The newcomer, or the new name.
    TournamentPlayer details;

    bool operator==(const TournamentStep&) const = default;
};
inline constexpr std::array<std::string_view, 8> tournament_step_names{"win",     "walkover", "withdraw", "bring_back",
                                                                       "arrival", "rename",   "call",     "postpone"};

/// The host may take no step beyond this many, so that the tournament always fits in its file.
inline constexpr int max_tournament_steps = 1'000;

/// A result that was played and then undone. It has copies of its players, whose arrival may be undone as well.
struct AnnulledResult {
    int match = 0;
    TournamentPlayer winner;
    TournamentPlayer loser;

    bool operator==(const AnnulledResult&) const = default;
};

/// A match by the Breath rules, as far as it has been played. Undo leaves it alone, so that nobody can take back a move
/// after seeing the dice.
struct BegunMatch {
    int match = 0;
    std::array<int, 2> rivals{};
    /// The ids of the items in the draft's row, which the picks index.
    std::vector<std::string> offer;
    std::vector<int> picks;
    std::vector<DuelMove> moves;

    bool operator==(const BegunMatch&) const = default;
};

/// Holds only people's choices. The bracket and every roll follow from the seed, so reloading cannot reroll them.
///
/// What is not possible throws std::invalid_argument, and changes nothing.
struct Tournament {
    /// The players as they were when the bracket was made.
    std::vector<TournamentPlayer> entrants;
    bool breath_rules = false;
    Controls controls = Controls::shared;
    /// Nothing until the bracket is made.
    std::optional<std::uint64_t> seed;
    std::vector<TournamentStep> steps;
    /// The steps that can be redone, with the first to redo last.
    std::vector<TournamentStep> undone;
    std::vector<AnnulledResult> annulled;
    /// At most one for each match.
    std::vector<BegunMatch> begun;

    bool operator==(const Tournament&) const = default;

    /// The entrants and the late arrivals, by their present names.
    std::vector<TournamentPlayer> players() const;
    Bracket bracket() const;
    /// How many results of that match were undone. Each gives it new dice.
    int replays(int match) const;
    /// What has been played of the match between its present rivals, or null.
    const BegunMatch* progress(const Bracket& made, int match) const;
    /// Whom a late arrival would meet, by lot among the fairest. Nothing if no place is fair.
    std::optional<int> rival_for_arrival() const;

    void take(const TournamentStep& step);
    void undo();
    void redo();
    void keep(const BegunMatch& played);
    /// Resets to before the bracket was made, with the same players.
    void clear_bracket();
};

void follow_step(Bracket& bracket, const TournamentStep& step);

} // namespace breath
