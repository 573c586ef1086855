#pragma once

#include "engine/timeline.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "scenes/duel/arena.hpp"
#include "scenes/duel/match.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/duel/side_controllers.hpp"
#include "scenes/duel/versus_hud.hpp"

namespace breath {

/// The players take turns to pick items from a shared row.
class DraftScene : public GameScene {
public:
    DraftScene(Context& context, const SharedMatch& match);

    std::string_view name() const override { return "draft"; }
    bool is_for_audience() const override { return true; }
    bool admits(const InputEvent& event) const override { return seats_.admits(event, context(), !is_on_top()); }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void go_back() override { pause(false); }
    void pause(bool pad_lost);
    std::vector<Prompt> prompts() const override;

    Control item_tile(int index) const;
    void draw_row() const;
    void draw_hand(Canvas& canvas, int side) const;
    void choose(int index);
    void ask_controller();
    void take(int index);
    void pass_turn();
    const Item* focused_item() const;

    SharedMatch match_;
    const DuelSetup& setup_;
    const Draft& draft_;
    Seats seats_;
    std::optional<VersusHud> versus_;
    /// Each controller chooses an index into the draft's row of items.
    SideControllers<Draft, int> controllers_;
    LoadoutArt loadout_art_;
    SharedAtlas effects_;
    Stage stage_;
    Arena arena_;
    Timeline timeline_;
};

} // namespace breath
