#pragma once

#include "data/high_scores.hpp"
#include "engine/graphics/atlas.hpp"

#include <optional>

namespace breath {

struct Content;
struct Engine;

/// One day's best scores, on a panel.
class ScoreTable {
public:
    ScoreTable(Engine& engine, const Content& content, const HighScores& scores, int date);

    void show(const HighScores& scores, int date);

    /// The score at `marked` is highlighted, and takes the last row if it would be out of view.
    void draw(const Rect& panel, std::optional<std::size_t> marked = std::nullopt) const;

private:
    void draw_row(std::size_t place, const Rect& row, bool marked) const;

    Engine& engine_;
    std::vector<HighScore> scores_;
    bool is_today_ = true;
    SharedAtlas icons_;
    std::map<std::string, SharedAtlas> heroes_;
};

} // namespace breath
