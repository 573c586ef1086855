#pragma once

#include "engine/ui/scroll_list.hpp"
#include "journey/run.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "session/journey_store.hpp"

#include <map>

namespace breath {

/// Lists the unfinished runs, to continue one or give it up. It closes when none is left.
class UnfinishedRunsScene : public GameScene {
public:
    UnfinishedRunsScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "unfinished"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, menu().focused()); }

    std::vector<const Run*> runs() const;
    void ask_to_give_up(const Run& run);
    void draw_run(Canvas& canvas, const Run& run, const Rect& card) const;

    JourneyStore& journey_;
    LoadoutArt loadout_art_;
    SharedAtlas hud_;
    std::map<const Hero*, SharedAtlas> portraits_;
    /// Keeps its initial height, so that the layout does not move when a run is given up.
    Rect panel_;
    ScrollList list_;
};

} // namespace breath
