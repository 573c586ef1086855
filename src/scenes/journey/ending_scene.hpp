#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/speech.hpp"
#include "scenes/journey/proceed_waiter.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// Sunrise: the last campfire's winner ends the tale.
class EndingScene : public GameScene {
public:
    EndingScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "ending"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override;
    std::vector<Prompt> prompts() const override { return {}; }

    JourneyStore& journey_;
    ProceedWaiter proceed_waiter_;
    SharedAtlas effects_;
    SharedAtlas hero_;
    SharedAtlas children_;
    SharedAtlas tellers_;
    Stage stage_;
    Speech speech_;
    Timeline timeline_;
};

} // namespace breath
