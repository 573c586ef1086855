#include "data/high_scores.hpp"

#include <algorithm>
#include <iterator>

#include "data/saves/formats.hpp"

namespace breath {
namespace {

bool sorts_before(const HighScore& first, const HighScore& second) {
    return std::pair{first.date, first.points} > std::pair{second.date, second.points};
}

void serialize_unsigned_score(const JsonArchive& archive, HighScore& score) {
    serialize_date(archive["date"], score.date);
    serialize_id(archive["hero"], score.hero);
    archive["points"].number(score.points, 0, max_saved_count);
}

void serialize_signed_score(const JsonArchive& archive, HighScore& score) {
    serialize_unsigned_score(archive, score);
    archive["initials"].text(score.initials);
    require(score.initials.size() == initials_length &&
                std::all_of(score.initials.begin(), score.initials.end(),
                            [](char letter) { return letter >= 'A' && letter <= 'Z'; }),
            "not initials");
}

} // namespace

void HighScores::add(const HighScore& score) {
    entries.insert(std::upper_bound(entries.begin(), entries.end(), score, sorts_before), score);
    if (entries.size() > max_high_scores) {
        // Drop the oldest day's lowest score. If today is that day, the clock was once set ahead, so drop a future
        // score.
        const bool others_come_last = entries.back().date != score.date || entries.front().date == score.date;
        entries.erase(others_come_last ? entries.end() - 1 : entries.begin());
    }
}

std::size_t HighScores::place_of(const HighScore& score) const {
    const auto is_equal_or_better = [&](const HighScore& other) {
        return other.date == score.date && other.points >= score.points;
    };
    return std::max<std::ptrdiff_t>(std::count_if(entries.begin(), entries.end(), is_equal_or_better) - 1, 0);
}

void HighScores::sign(const HighScore& score, std::string initials) {
    if (const auto found = std::find(entries.rbegin(), entries.rend(), score); found != entries.rend()) {
        found->initials = std::move(initials);
    }
}

void HighScores::remove(const HighScore& score) {
    if (const auto found = std::find(entries.begin(), entries.end(), score); found != entries.end()) {
        entries.erase(found);
    }
}

std::vector<HighScore> HighScores::of_day(int date) const {
    std::vector<HighScore> found;
    std::copy_if(entries.begin(), entries.end(), std::back_inserter(found),
                 [date](const HighScore& score) { return score.date == date; });
    return found;
}

std::vector<int> HighScores::days_from(int date) const {
    std::vector<int> days{date};
    for (const HighScore& score : entries) {
        if (score.date != date && score.date != days.back()) {
            days.push_back(score.date);
        }
    }
    return days;
}

void serialize(const JsonArchive& archive, HighScores& scores) {
    std::vector<HighScore> with_initials;
    std::vector<HighScore> without;
    for (const HighScore& score : scores.entries) {
        (score.initials.empty() ? without : with_initials).push_back(score);
    }
    archive["scores"].list(with_initials, max_high_scores, serialize_signed_score);
    if (archive.has("unsigned")) {
        archive["unsigned"].list(without, max_high_scores, serialize_unsigned_score);
    }
    scores.entries = std::move(with_initials);
    scores.entries.insert(scores.entries.end(), without.begin(), without.end());
    std::stable_sort(scores.entries.begin(), scores.entries.end(), sorts_before);
}

} // namespace breath
