#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace breath {

constexpr int max_entrants = 10'000;
constexpr int max_prizes = 1'000;
/// A prize takes one round, and one more for each absent winner.
constexpr int max_draw_rounds = 2 * max_prizes;

/// One name drawn. Rounds count from 0, and so do entrants, in order of entry.
struct DrawRound {
    /// How many had entered by then.
    int entrants = 0;
    int drawn = 0;
    std::string prize;
    /// The one drawn was not there, so the prize is still to be won.
    bool absent = false;
    /// The round from which an absent entrant is back in the pool, or 0.
    int back_from = 0;

    bool operator==(const DrawRound&) const = default;
};

/// A prize draw. Who is drawn follows from the seed and the pool alone. From the first round on, entrants may only be
/// appended, and the prizes that have been won stay where they are.
struct Draw {
    std::uint64_t seed = 0;
    std::vector<std::string> entrants;
    /// In the order in which they are drawn.
    std::vector<std::string> prizes;
    std::vector<DrawRound> rounds;

    bool started() const { return !rounds.empty(); }
    int prizes_won() const;
    /// Who was in that round, in order of entry.
    std::vector<int> pool_of(int round) const;
    /// Who is in the next round.
    std::vector<int> pool() const;
    /// The names of all but the winners.
    std::vector<std::string> yet_to_win() const;
    /// Whether a prize is left, and somebody to win it.
    bool can_draw() const;
    /// Whether the last round's entrant is absent, and could still be given the prize.
    bool can_restore_winner() const;

    void draw_next();
    /// Returns an absent entrant to the pool, from the next round on.
    void put_back(int round);

    bool operator==(const Draw&) const = default;
};

/// The draw with every round's entrant worked out again. Throws std::invalid_argument if the rounds are not possible.
Draw redrawn(Draw draw);

/// Those whom the next `count` rounds would draw if nobody were absent. It needs no prizes.
std::vector<int> next_winners(const Draw& draw, int count);

} // namespace breath
