#pragma once

#include "engine/scene_stack.hpp"
#include "journey/run.hpp"
#include "scenes/attract/invitation.hpp"
#include "scenes/common/context.hpp"

namespace breath {

class JourneyStore;

/// The game playing itself until somebody presses a button. Each act is a real scene, at some point of a bot's run.
class AttractScene : public Scene {
public:
    enum class Act { scores, explore, duel, how_to_play, tally, campfire };

    /// The context and the store must be a guest's, as this plays in them. `report` is told the act's name.
    /// `land` is where the next acts are set.
    AttractScene(Context& context, JourneyStore& journey, Report report, Act act, int land);

    std::string_view name() const override { return "attract"; }
    /// The director ends the attract mode, so no input is needed here.
    void handle(const InputEvent& /*event*/) override {}
    void update(double seconds) override;
    void draw(Canvas& canvas) const override { shown_.draw(canvas, false); }
    void draw_prompts(Canvas& /*canvas*/) const override { invitation_.draw(); }
    std::vector<ShownControl> shown_controls() const override { return invitation_.choices(); }
    bool plays_by_itself() const override { return true; }

private:
    std::unique_ptr<Scene> make_act();
    void reach(Phase phase);
    bool act_continues() const;
    /// The act of the scores shows only the title while there are none today.
    bool has_scores() const;

    Context& context_;
    JourneyStore& journey_;
    Report report_;
    Act act_;
    int land_;
    Invitation invitation_;
    SceneStack shown_;
    double seconds_left_;
};

} // namespace breath
