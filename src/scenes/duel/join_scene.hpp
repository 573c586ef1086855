#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/duel/join_board.hpp"
#include "session/duel_setup.hpp"

namespace breath {

/// Before Party's duel, each player joins with a device of their own and picks a fighter.
class JoinScene : public GameScene {
public:
    JoinScene(Context& context, DuelSetup& setup);

    std::string_view name() const override { return "join"; }
    bool is_for_audience() const override { return true; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override { return {}; }
    bool intercept(const InputEvent& event) override;
    void go_back() override { go_to(Screen::party); }
    std::vector<Prompt> prompts() const override;

    void confirm(Device device);
    void step_back(Device device);
    void point(Point at);
    void drop_unplugged();
    /// Shows a change to that player, and starts or stops the countdown to the duel.
    void changed(int player, std::string_view sound);
    void start();

    DuelSetup& setup_;
    std::vector<std::string> cast_;
    Lineup lineup_;
    JoinBoard board_;
    HoldMeter share_meter_;
    SharedAtlas effects_;
    Stage stage_;
    Timeline countdown_;
};

} // namespace breath
