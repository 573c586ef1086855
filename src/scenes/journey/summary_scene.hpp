#pragma once

#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// The results of a finished run, or of a replay that stopped early.
class SummaryScene : public GameScene {
public:
    SummaryScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "summary"; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override;
    std::string outcome() const;

    JourneyStore& journey_;
    LoadoutArt loadout_art_;
    SharedAtlas effects_;
    SharedAtlas hero_;
    Stage stage_;
    bool best_yet_;
};

} // namespace breath
