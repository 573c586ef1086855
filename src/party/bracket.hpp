#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/dice.hpp"

namespace breath {

inline constexpr int min_players = 3;
inline constexpr int max_players = 16;

/// A knock-out tournament between players numbered from 0.
///
/// Its places form a binary heap. Place 1 is the champion's, and place N goes to the winner between places 2N and 2N +
/// 1. A match is identified by the place that its winner takes, and the match for third place by 0.
class Bracket {
public:
    static constexpr int third_place = 0;
    static constexpr int champion = 1;

    /// Shuffles the players into the first-round places, and advances those with a bye.
    Bracket(int players, Random draw);

    /// The number of first-round places: 4, 8 or 16. They are numbered from this up to twice this.
    int width() const { return static_cast<int>(places_.size()) / 2; }
    std::optional<int> at(int place) const { return places_.at(place); }
    /// The two players of a match, where they are known.
    std::array<std::optional<int>, 2> rivals(int match) const;
    std::optional<int> loser(int match) const;
    bool is_bye(int match) const;

    /// Every match that is not a bye, in the order of play: round by round, with third place before the final.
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
