#pragma once

#include "data/high_scores.hpp"
#include "data/saves/persistent.hpp"

namespace breath {

/// The high scores, saved in scores.json. Every player shares them, so they are all that a visitor leaves behind.
class ScoreStore : public Persistent<HighScores> {
public:
    ScoreStore(const DataFolder& folder, Notices& notices) : Persistent(folder, "scores", notices) {}
};

} // namespace breath
