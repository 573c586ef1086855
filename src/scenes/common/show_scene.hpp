#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"

namespace breath {

class JourneyStore;

/// A scene that performs what the rules have decided. It can be paused, hurried or skipped, and it ends in a menu.
class ShowScene : public GameScene {
public:
    void update(double seconds) final;
    bool plays_by_itself() const override { return !finished_ && !timeline_.idle() && is_on_top(); }

protected:
    /// `setup` is the screen where this show was prepared. A show of the Journey has none.
    ShowScene(Context& context, const std::string& backdrop, std::optional<Screen> setup);

    /// Moves on whatever neither the stage nor the timeline does. The time is already hurried.
    virtual void advance(double seconds) = 0;
    /// Goes straight to the result, and calls `finish`. The timeline has been cleared.
    virtual void skip_to_result() = 0;
    virtual std::vector<Control> ending_controls() = 0;
    /// A show of the Journey must give its store, for the pause menu.
    virtual JourneyStore* journey_store() const { return nullptr; }
    /// Whether confirm at the end goes on to more of the same show, and does not start afresh.
    virtual bool leads_on() const { return false; }
    /// False for a show whose result waits on the player.
    virtual bool can_skip() const { return true; }
    /// What the show's time is multiplied by. At 0 the timeline waits, and the stage goes on breathing.
    virtual double pace() const { return 1; }
    /// Sees each event first, for a show with something to scroll or choose. Returns true to keep it.
    virtual bool steer(const InputEvent& /*event*/) { return false; }
    /// Confirm was pressed during the show.
    virtual void nudge(const Press& press);

    /// Brings up the ending's menu, after a moment.
    void finish();
    bool finished() const { return finished_; }
    /// Where a result is now, as it drops from above the screen to its place.
    Point sliding_in(Point place) const;
    /// Ends the hurry that a press began. One that is held goes on.
    void calm_down() { hurried_ = false; }
    std::vector<Prompt> prompts() const override;

    Stage& stage() { return stage_; }
    const Stage& stage() const { return stage_; }
    Timeline& timeline() { return timeline_; }
    const Timeline& timeline() const { return timeline_; }
    const Atlas& effects() const { return *effects_; }

private:
    std::vector<Control> controls() final;
    bool intercept(const InputEvent& event) final;
    void go_back() final;
    void pause(bool pad_lost);
    void skip();
    bool menu_ready() const;

    SharedAtlas effects_;
    Stage stage_;
    Timeline timeline_;
    std::optional<Screen> setup_;
    bool hurried_ = false;
    double confirm_held_seconds_ = 0;
    double seconds_since_tap_ = 0;
    bool finished_ = false;
    double seconds_since_finish_ = 0;
};

} // namespace breath
