#pragma once

#include "data/high_scores.hpp"
#include "engine/graphics/atlas.hpp"

#include <optional>

namespace breath {

class Strings;
struct Content;
struct Engine;

/// One day's best scores, on a panel.
class ScoreTable {
public:
    /// `scores` must outlive this. They are read as they are drawn, so one that the host removes goes at once.
    ScoreTable(Engine& engine, const Content& content, const HighScores& scores, int date);

    void turn_to(int date) { date_ = date; }

    /// The score at `marked` is highlighted, and takes the last row if it would be out of view.
    void draw(const Rect& panel, std::optional<std::size_t> marked = std::nullopt) const;
    /// `day` is one day's scores. A place past its end is drawn as vacant.
    void draw_row(const std::vector<HighScore>& day, std::size_t place, const Rect& row, bool marked) const;

private:
    Engine& engine_;
    const HighScores& scores_;
    int date_;
    SharedAtlas icons_;
    std::map<std::string, SharedAtlas> heroes_;
};

/// The initials, or question marks for a score that nobody signed.
std::string shown_initials(const HighScore& score);

/// "Today", or the date.
std::string day_name(const Strings& say, int date);

} // namespace breath
