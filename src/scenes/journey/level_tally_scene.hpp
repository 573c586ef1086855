#pragma once

#include "scenes/energy/tally_scene.hpp"
#include "scenes/journey/proceed_waiter.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// The tally of a level of the Journey, on the items of the satchel.
class LevelTallyScene : public TallyScene {
public:
    LevelTallyScene(Context& context, JourneyStore& journey);

    void draw(Canvas& canvas) const override;

private:
    JourneyStore* journey_store() const override { return &journey_; }
    std::vector<Control> ending_controls() override;
    bool ending_continues() const override { return true; }

    JourneyStore& journey_;
    ProceedWaiter proceed_waiter_;
};

} // namespace breath
