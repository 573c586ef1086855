#pragma once

#include "scenes/campfire/campfire_scene.hpp"
#include "scenes/common/speech.hpp"
#include "scenes/journey/proceed_waiter.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// The campfire count that picks the next teller, then the winner's boon and the dare of the first child out.
class TaleScene : public CampfireScene {
public:
    TaleScene(Context& context, JourneyStore& journey);

    void draw(Canvas& canvas) const override;

private:
    JourneyStore* journey_store() const override { return &journey_; }
    std::vector<Control> ending_controls() override;
    bool ending_continues() const override { return true; }
    void leave();

    JourneyStore& journey_;
    ProceedWaiter proceed_waiter_;
    SharedAtlas tellers_;
    Speech speech_;
    Speech dare_speech_;
};

} // namespace breath
