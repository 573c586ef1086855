#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "rules/dice.hpp"

namespace breath {

inline constexpr int min_players = 3;
inline constexpr int max_players = 32;

/// The first place of the same round, which is also how many places the round has.
constexpr int first_of_round(int place) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(place)));
}

/// A knock-out tournament between players numbered from 0.
///
/// Its places form a binary heap. Place 1 is the champion's, and place N goes to the winner between places 2N and 2N+1.
/// A match is identified by the place that its winner takes, and the match for third place by 0. A player with a bye
/// enters a round further in. The bracket grows outward, so no place ever changes its number.
///
/// A change that is not possible throws std::invalid_argument.
class Bracket {
public:
    static constexpr int third_place = 0;
    static constexpr int champion = 1;
    /// Late arrivals can add one round to the largest bracket.
    static constexpr int place_count = 4 * max_players;

    enum class Outcome {
        open,
        played,
        walkover,
        /// A player has withdrawn, or there is none. It reopens if they come back before it has led to a result.
        forfeit,
    };
    using Rivals = std::array<std::optional<int>, 2>;

    /// Shuffles the players into their first places.
    Bracket(int players, Random shuffler);

    int players() const { return static_cast<int>(entries_.size()); }
    /// The number of places in the outermost round. They are numbered from this up to twice this.
    int width() const;
    std::optional<int> at(int place) const { return places_.at(place).player; }
    bool is_match(int place) const { return places_.at(place).is_match; }
    /// Whether a player starts from this place.
    bool is_entry(int place) const { return !is_match(place) && at(place); }
    Outcome outcome(int match) const { return places_.at(match).outcome; }
    /// The two players of a match, where they are known.
    Rivals rivals(int match) const;
    std::optional<int> loser(int match) const;

    /// Whether there are two semi-finals. The loser of a lone one is third without a match.
    bool has_third_place_match() const { return is_match(2) && is_match(3); }
    /// The place that the winner of that match takes: 3, less one for each finalist who has withdrawn.
    int place_after_finalists() const;

    bool has_withdrawn(int player) const { return entries_.at(player).withdrawn; }
    /// The furthest place that the player holds.
    int reached(int player) const;
    /// Whether the player has a match to come.
    bool is_still_in(int player) const;
    /// The player's match, if it can be played now.
    std::optional<int> match_of(int player) const;

    /// Every match, round by round, with third place before the final.
    std::vector<int> schedule() const;
    /// The matches that can be played now, in the order in which they will be called.
    std::vector<int> playable() const;
    /// Nothing once the tournament is over.
    std::optional<int> next() const;
    bool is_postponed(int match) const;
    /// The matches that were played or given as walkovers, in that order.
    const std::vector<int>& results() const { return results_; }
    /// Those of `players` whom a late arrival should meet: the ones with no result and the fewest rounds ahead.
    std::vector<int> fairest_rivals(std::vector<int> players) const;

    /// `how` is played or walkover.
    void record(int winner, Outcome how);
    /// Somebody must stay.
    void withdraw(int player);
    void bring_back(int player);
    /// Adds a player, who meets `rival` for the place from which the rival was to start.
    void add_against(int rival);
    /// Makes the player's match the next.
    void call(int player);
    /// Puts the player's match after every other that can be played.
    void postpone(int player);

private:
    struct Place {
        std::optional<int> player;
        bool is_match = false;
        Outcome outcome = Outcome::open;
        /// It has a result, or has led to one, and so can never change.
        bool fixed = false;
    };
    struct Entry {
        int place = 0;
        bool withdrawn = false;
    };

    bool is_here(std::optional<int> player) const { return player && !has_withdrawn(*player); }
    bool is_open(int place) const { return is_match(place) && outcome(place) == Outcome::open; }
    bool is_playable(int match) const;
    bool can_meet_arrival(int player) const;
    int required_match_of(int player) const;
    void require_player(int player) const;
    void enter(int player, int place);
    void fix(int place);
    void settle_forfeits();

    std::array<Place, place_count> places_;
    std::vector<Entry> entries_;
    std::vector<int> results_;
    std::vector<int> postponed_;
    std::optional<int> called_;
};

} // namespace breath
