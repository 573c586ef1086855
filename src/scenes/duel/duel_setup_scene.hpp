#pragma once

#include "scenes/common/game_scene.hpp"
#include "scenes/duel/arena.hpp"
#include "session/duel_setup.hpp"

#include <optional>

namespace breath {

/// Picks and edits the two fighters, with the odds of their duel always in view.
class DuelSetupScene : public GameScene {
public:
    DuelSetupScene(Context& context, DuelSetup& setup);

    std::string_view name() const override { return "duel"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override { go_to(context().menus.hub); }

    void add_side_controls(std::vector<Control>& all, int side);
    void ask_for_fighter(FighterSetup& fighter_setup);
    Control opponent_choice();
    Control rules_choice();
    Control land_choice();
    void pick(int side, const std::string& character);
    void set_character(int side, const std::string& character);
    void load_arena();
    void start();
    void solve_odds();
    void draw_side(Canvas& canvas, int side) const;
    void draw_odds(Canvas& canvas) const;

    DuelSetup& setup_;
    SharedAtlas effects_;
    SharedAtlas hud_;
    std::optional<Stage> stage_;
    std::optional<Arena> arena_;
    /// The first fighter's chance of winning. Empty if the duel could never finish.
    std::optional<double> odds_;
    /// The odds of a long duel are slow to compute, so that waits until the stats stop changing.
    bool odds_stale_ = false;
};

} // namespace breath
