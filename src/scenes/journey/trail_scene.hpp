#pragma once

#include "engine/world/stage.hpp"
#include "scenes/journey/journey_scene.hpp"

namespace breath {

/// The map of the four lands, and the fork to the next level.
class TrailScene : public JourneyScene {
public:
    TrailScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "trail"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void present(const Command& command) override;
    void perform(const Command& command) override { issue_and_leave(command); }
    const Path* path_in_view() const override { return &run().fork.at(menu().focus_index()); }
    Point stop_place(int level_index) const;
    Rect card_area(std::size_t path) const;
    void draw_card(Canvas& canvas, std::size_t index) const;

    SharedAtlas map_;
    SharedAtlas hud_;
    SharedAtlas hero_atlas_;
    std::vector<SharedAtlas> guardians_;
    std::vector<int> max_tallies_;
    Stage stage_;
    Entity hero_;
};

} // namespace breath
