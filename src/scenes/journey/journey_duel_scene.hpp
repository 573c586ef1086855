#pragma once

#include "journey/run.hpp"
#include "scenes/breath_duel/breath_duel_scene.hpp"
#include "scenes/common/speech.hpp"
#include "scenes/journey/proceed_waiter.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// A duel of the Journey, with its entrance, its narration and the lesson's hints.
class JourneyDuelScene : public BreathDuelScene {
public:
    JourneyDuelScene(Context& context, JourneyStore& journey);

    void draw(Canvas& canvas) const override;

private:
    JourneyStore* journey_store() const override { return &journey_; }
    Played make_move(const DuelMove& move) override;
    SceneMaker loadout_scene() override;
    void on_choosing() override;
    void on_finished(int winner) override;
    void advance(double seconds) override;
    std::vector<Control> ending_controls() override;
    bool ending_continues() const override { return true; }

    const Run& run() const;
    const Foe& foe() const { return *shown().sides[1].foe; }
    std::string hint() const;
    std::string reward() const;

    JourneyStore& journey_;
    ProceedWaiter proceed_waiter_;
    SharedAtlas tellers_;
    Speech speech_;
    Speech result_speech_;
};

} // namespace breath
