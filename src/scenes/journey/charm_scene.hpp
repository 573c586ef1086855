#pragma once

#include "scenes/journey/planning_scene.hpp"

namespace breath {

/// After a boss: take one of its charms.
class CharmScene : public PlanningScene {
public:
    CharmScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "charm"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void present(const Command& command) override;
    void perform(const Command& command) override;

    Rect card_area(std::size_t index) const;
    /// For the charm with most to say.
    int needed_card_height() const;
    void draw_card(Canvas& canvas, std::size_t index) const;

    NumberMap before_;
    /// For each charm on offer.
    std::vector<NumberMap> after_;
    int card_height_ = 0;
};

} // namespace breath
