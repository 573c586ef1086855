#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/party/score_table.hpp"

namespace breath {

/// Lists every score, a day at a time, for the host to remove one.
class RemoveScoreScene : public GameScene {
public:
    explicit RemoveScoreScene(Context& context);

    std::string_view name() const override { return "remove-score"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void turn_day(int step);
    void ask_to_remove(const HighScore& score);

    std::vector<int> days_;
    /// An index into `days_`.
    int day_ = 0;
    std::vector<HighScore> scores_;
    ScoreTable table_;
    ScrollList list_;
};

} // namespace breath
