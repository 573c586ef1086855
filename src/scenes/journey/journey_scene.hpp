#pragma once

#include "base/strings.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/gear_art.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// A screen of the run that waits for a choice. It can be paused, and the hero's items can be read from it.
class JourneyScene : public GameScene {
protected:
    JourneyScene(Context& context, JourneyStore& journey);

    JourneyStore& journey() const { return journey_; }
    const Run& run() const { return journey_.run(); }
    Events issue(const Command& command) { return journey_.issue(command); }
    /// Leaves for wherever the command leads.
    void leave_by(const Command& command);
    const GearArt& gear() const { return gear_; }

    /// At a fork, the path that the player is looking at.
    virtual const Path* path_in_view() const { return nullptr; }
    bool intercept(const InputEvent& event) override;
    void go_back() override { pause(false); }
    std::vector<Prompt> prompts() const override;
    /// Energy and power, on a plate.
    void draw_purse(Point corner) const;

private:
    void pause(bool pad_lost);

    JourneyStore& journey_;
    GearArt gear_;
};

/// Issues the command once the old scene is out of sight, so that it never has to draw a run that has moved on.
SceneMaker after_command(Router& router, JourneyStore& journey, const Command& command);

/// Something that the run's teller says, such as "victory".
std::string tellers_words(const Strings& say, const Run& run, std::string_view line, const Foe& foe);
/// `tellers` is the atlas of that name.
const Clip& portrait_of(const Atlas& tellers, const Teller& teller);
std::string teller_name(const Strings& say, const Teller& teller);

} // namespace breath
