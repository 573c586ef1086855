#pragma once

#include "scenes/journey/journey_scene.hpp"

namespace breath {

/// An encounter or a shrine, and its offers.
class MeetingScene : public JourneyScene {
public:
    MeetingScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "meeting"; }
    void update(double seconds) override { follow_controller(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override { choose(Proceed{}); }
    void present(const Command& command) override;
    void perform(const Command& command) override;
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): a dialog prompts for its own buttons alone.
    std::vector<Prompt> prompts() const override { return GameScene::prompts(); }
    void accept(int offer);

    const Encounter& encounter_;
    SharedAtlas objects_;
    SharedAtlas land_;
};

} // namespace breath
