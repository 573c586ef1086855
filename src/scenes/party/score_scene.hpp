#pragma once

#include "engine/world/stage.hpp"
#include "journey/quick.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/party/initials.hpp"
#include "scenes/party/score_table.hpp"

namespace breath {

/// The end of the five-minute Journey: shows the score and today's ranking, and asks for initials.
class ScoreScene : public GameScene {
public:
    ScoreScene(Context& context, const Run& run);

    std::string_view name() const override { return "score"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;
    bool wants_letters() const override { return !signed_; }

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void go_back() override { go_to(Screen::party); }
    std::vector<Prompt> prompts() const override;
    void sign();
    void draw_sums(Canvas& canvas) const;

    const Run& run_;
    QuickScore score_;
    /// It is added to the scores at once, so that it counts even if the player leaves without signing.
    HighScore entry_;
    SharedAtlas effects_;
    SharedAtlas hero_;
    Stage stage_;
    Initials initials_;
    ScoreTable table_;
    /// Counted from 0.
    std::size_t place_;
    bool signed_ = false;
    bool refused_ = false;
    double seconds_ = 0;
};

} // namespace breath
