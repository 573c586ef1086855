#pragma once

#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "session/journey_store.hpp"

namespace breath {

struct Hero;

/// The heroes in a row. Choosing one begins the five-minute Journey.
class QuickStartScene : public GameScene {
public:
    QuickStartScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "quick-start"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    struct Candidate {
        const Hero* hero;
        SharedAtlas atlas;
        Entity actor;
    };

    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::party); }

    JourneyStore& journey_;
    std::vector<Candidate> candidates_;
    Stage stage_;
    /// The index of the hero being described.
    std::size_t shown_ = 0;
};

} // namespace breath
