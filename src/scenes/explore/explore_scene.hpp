#pragma once

#include "scenes/common/speech.hpp"
#include "scenes/explore/explore_hud.hpp"
#include "scenes/explore/fog_view.hpp"
#include "scenes/explore/ground.hpp"
#include "scenes/explore/object_views.hpp"
#include "scenes/explore/steering.hpp"
#include "scenes/explore/way_view.hpp"
#include "scenes/journey/journey_scene.hpp"

namespace breath {

class Guide;

/// A level's map: turns input into steps, and shows the result of each.
class ExploreScene : public JourneyScene {
public:
    ExploreScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "explore"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;
    void draw_prompts(Canvas& canvas) const override;
    void on_top() override;

private:
    std::vector<Control> controls() override { return {}; }
    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;
    void present(const Command& command) override;
    void perform(const Command& command) override;

    /// Null unless a person is playing the five-minute Journey.
    Guide* guide() const;
    bool is_led() const;
    void follow_guide();
    void bump(Heading heading);
    void walk(Heading heading);
    void face(Heading heading, std::string_view gait);
    void show(const Events& events);
    void follow_run();
    /// `decided` is the slot that a bot or a replay gives up.
    void offer_exchange(std::optional<int> decided = std::nullopt);
    void narrate(const std::string& text, bool stays = false);
    void show_lesson_hint();
    Point camera() const;

    SharedAtlas land_;
    SharedAtlas objects_;
    SharedAtlas hero_atlas_;
    SharedAtlas tellers_;
    SharedAtlas effects_;
    Stage stage_;
    Landmarks landmarks_;
    Ground ground_;
    Entity hero_;
    ObjectViews views_;
    FogView fog_;
    ExploreHud hud_;
    Speech speech_;
    Steering steering_;
    std::optional<WayView> way_;
    Heading heading_ = Heading::south;
    /// The time left until the next step may begin.
    double busy_seconds_ = 0;
    bool walking_ = false;
    bool leaving_ = false;
    bool was_led_ = false;
    bool warned_of_oil_ = false;
    bool told_of_full_satchel_ = false;
};

} // namespace breath
