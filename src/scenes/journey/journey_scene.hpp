#pragma once

#include "base/strings.hpp"
#include "engine/timeline.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// A screen of the run that waits for its controller's command. It can be paused, and it shows the hero's items.
class JourneyScene : public GameScene {
protected:
    JourneyScene(Context& context, JourneyStore& journey);

    JourneyStore& journey() const { return journey_; }
    const Run& run() const { return journey_.run(); }

    /// Passes the controller a legal command that was picked on the screen.
    void choose(const Command& command);
    /// Call from `update`. Asks the controller for a command, or animates the pending one. Returns whether it had one.
    bool follow_controller(double seconds);
    /// Animates a bot or a replay picking the command, then calls `perform`.
    virtual void present(const Command& command) = 0;
    /// Applies a command from any controller, through `issue` or `issue_and_leave`.
    virtual void perform(const Command& command) = 0;
    /// For `present`: adds to the timeline a move of the focus to that control, followed by the action.
    void show_pick(const Rect& area, std::function<void()> action);
    Timeline& timeline() { return timeline_; }

    Events issue(const Command& command);
    /// Issues the command during the transition to the run's next scene.
    void issue_and_leave(const Command& command);
    const LoadoutArt& loadout_art() const { return loadout_art_; }

    /// At a fork, the path that the player is looking at.
    virtual const Path* path_in_view() const { return nullptr; }
    bool intercept(const InputEvent& event) override;
    void go_back() override { pause(false); }
    std::vector<Prompt> prompts() const override;
    /// Draws the hero's energy, power and embers in a panel of 128 by at most 44.
    void draw_stats(Point corner) const;

private:
    bool take_command();
    void pause(bool pad_lost);

    JourneyStore& journey_;
    LoadoutArt loadout_art_;
    Timeline timeline_;
    /// A command has been taken from the controller, and not yet issued.
    bool has_command_ = false;
};

/// Issues the command once the old scene is out of sight, so that it never has to draw a run that has moved on.
SceneMaker after_command(Router& router, JourneyStore& journey, const Command& command);

/// Something that the run's teller says, such as "victory".
std::string teller_text(const Strings& say, const Run& run, std::string_view key_suffix, const Foe& foe);
/// `tellers` is the atlas of that name.
const Clip& portrait_of(const Atlas& tellers, const Teller& teller);
std::string teller_name(const Strings& say, const Teller& teller);

} // namespace breath
