#pragma once

#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/party/score_table.hpp"
#include "scenes/party/vignette.hpp"

namespace breath {

/// The Party menu: the games for a crowd, each day's scores, and the button that starts the kiosk.
class PartyScene : public GameScene {
public:
    explicit PartyScene(Context& context);

    std::string_view name() const override { return "party"; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return follow_drop(event); }
    void go_back() override { go_to(Screen::title); }

    void turn_scores(int pages);

    Stage stage_;
    std::vector<Vignette> pictures_;
    std::vector<int> days_;
    /// The index of the day shown.
    int& page_;
    ScoreTable scores_;
    /// The key, under party.about, of each control's caption.
    std::vector<std::string_view> captions_;
};

} // namespace breath
