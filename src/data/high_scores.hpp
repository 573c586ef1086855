#pragma once

#include <string>
#include <vector>

namespace breath {

class JsonArchive;

inline constexpr std::size_t initials_length = 3;
/// Beyond this, the lowest scores of the oldest day are dropped.
inline constexpr std::size_t max_high_scores = 2'000;

struct HighScore {
    /// YYYYMMDD, such as 20261225.
    int date = 0;
    /// Letters from A to Z, or empty for a score that nobody signed.
    std::string initials;
    std::string hero;
    int points = 0;

    bool operator==(const HighScore&) const = default;
};

/// The scores of the five-minute Journey.
struct HighScores {
    /// Sorted by day, latest first, and then by points, highest first. Of two equal scores, the earlier is first.
    std::vector<HighScore> entries;

    void add(const HighScore& score);
    /// Gives the initials to the latest entry that equals `score`.
    void sign(const HighScore& score, std::string initials);
    /// Removes one entry that equals `score`.
    void remove(const HighScore& score);
    /// The zero-based rank, within its day, of the score that was added last.
    std::size_t place_of(const HighScore& score) const;
    std::vector<HighScore> of_day(int date) const;
    /// That day, then every other day that has scores, latest first.
    std::vector<int> days_from(int date) const;
};

void serialize(const JsonArchive& archive, HighScores& scores);

} // namespace breath
