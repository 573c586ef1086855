#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/dice.hpp"

namespace breath {

inline constexpr int fewest_players = 3;
inline constexpr int most_players = 16;

/// A knock-out between players who are known by their numbers, from 0.
///
/// Its places form a heap. Place 1 is the champion's, and place N goes to the winner between places 2N and 2N + 1. So a
/// match is known by the place that it is played for, and the match for third place by 0.
class Bracket {
public:
    static constexpr int third_place = 0;
    static constexpr int champion = 1;

    /// Shuffles the players into the first places, and moves on those with a bye.
    Bracket(int players, Random draw);

    /// The first places run from this to twice this: 4, 8 or 16.
    int width() const { return static_cast<int>(places_.size()) / 2; }
    std::optional<int> at(int place) const { return places_.at(place); }
    /// Who meets in a match, as far as is known.
    std::array<std::optional<int>, 2> rivals(int match) const;
    std::optional<int> loser(int match) const;
    bool is_bye(int match) const;

    /// Every match that is fought, in the order of play: round by round, with third place before the final.
    const std::vector<int>& schedule() const { return schedule_; }
    int played() const { return played_; }
    /// Nothing once there is a champion.
    std::optional<int> next() const;
    /// Throws std::invalid_argument unless that player is in the next match.
    void record(int winner);
    /// First, second and third, once there is a champion.
    std::array<int, 3> podium() const;

private:
    std::vector<std::optional<int>> places_;
    std::vector<int> schedule_;
    int played_ = 0;
};

} // namespace breath
