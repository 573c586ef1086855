#include "data/high_scores.hpp"

#include "base/files.hpp"
#include "data/saves/persistent.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"

namespace breath {
namespace {

constexpr int day = 2026'12'25;

HighScore score(std::string initials, int points, int date = day) {
    return {date, std::move(initials), "jaci", points};
}

} // namespace

TEST_CASE("A day's scores are sorted best first, and the earlier of two equal scores comes first") {
    HighScores scores;
    for (const HighScore& entry : {score("ANA", 5), score("OLD", 99, day - 1), score("BIA", 9), score("CAU", 5)}) {
        scores.add(entry);
    }
    CHECK(scores.of_day(day) == std::vector{score("BIA", 9), score("ANA", 5), score("CAU", 5)});
}

TEST_CASE("A full list of scores makes room for today's, whichever way the clock was wrong") {
    HighScores scores{std::vector(max_high_scores, score("OLD", 99, day + GENERATE(-1, 1)))};
    scores.add(score("ANA", 1));
    CHECK(scores.entries.size() == max_high_scores);
    CHECK(scores.of_day(day).size() == 1);
}

TEST_CASE("Removing a score takes one entry, and none of another day") {
    HighScores scores{{score("ANA", 5), score("ANA", 5), score("ANA", 5, day - 1)}};
    scores.remove(score("ANA", 5));
    scores.remove(score("BIA", 5));
    CHECK(scores.entries == std::vector{score("ANA", 5), score("ANA", 5, day - 1)});
}

TEST_CASE("Scores of version 1 load whole, and an unsigned score is saved") {
    const ScratchFolder folder;
    std::filesystem::copy(fixture("scores-version-1.json"), folder.path() / "scores.json");
    auto scores = stored<HighScores>(folder, "scores");
    CHECK(scores.entries == std::vector<HighScore>{score("ANA", 812), {day - 1, "BIA", "bento", 930}});
    scores.add(score("", 900));
    store(folder, "scores", scores);
    CHECK(stored<HighScores>(folder, "scores").entries == scores.entries);
}

TEST_CASE("Signing names the latest of equal scores, and leaves it in its place") {
    HighScores scores;
    for (const HighScore& entry : {score("", 5), score("OLD", 99, day - 1), score("BIA", 9), score("", 5)}) {
        scores.add(entry);
    }
    CHECK(scores.place_of(score("", 5)) == 2);
    scores.sign(score("", 5), "ANA");
    CHECK(scores.of_day(day) == std::vector{score("BIA", 9), score("", 5), score("ANA", 5)});
    CHECK(scores.days_from(day) == std::vector{day, day - 1});
    CHECK(scores.days_from(day + 1) == std::vector{day + 1, day, day - 1});
}

TEST_CASE("Broken scores are set aside, and the previous save is used") {
    const ScratchFolder folder;
    const std::string broken =
        GENERATE("", "{\"version\": 1, \"scores\": [",
                 R"({"version": 1, "scores": [{"date": 20261225, "initials": "a=1", "hero": "jaci", "points": 1}]})");
    std::filesystem::copy(fixture("scores-version-1.json"), folder.path() / "scores.previous.json");
    replace_file(folder.path() / "scores.json", broken);
    Notices notices;
    CHECK(Persistent<HighScores>{folder.path(), "scores", notices}.get().entries.size() == 2);
    CHECK(notices.take().value().key == "error.scores.fell_back");
    CHECK(read_file(folder.path() / "scores.broken-1.json", 1000) == broken);
}

} // namespace breath
