#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/hold_scene.hpp"

namespace breath {

class JourneyStore;

/// A scene that animates what the rules have decided. It can be paused, hurried or skipped, and ends in a menu.
class ShowScene : public GameScene {
public:
    void update(double seconds) final;
    void draw_prompts(Canvas& canvas) const override;
    bool plays_by_itself() const override { return !finished_ && !timeline_.idle() && is_on_top(); }
    bool is_for_audience() const override { return true; }

protected:
    /// `setup` is the screen where this show was prepared. A show of the Journey has none.
    ShowScene(Context& context, const std::string& backdrop, std::optional<Screen> setup);

    /// Updates anything outside the stage and the timeline. `seconds` is already scaled by pace and hurry.
    virtual void advance(double seconds) = 0;
    /// Goes straight to the result, and calls `finish`. The timeline has been cleared.
    virtual void skip_to_result() = 0;
    virtual std::vector<Control> ending_controls() = 0;
    /// The answers to a question that the show has stopped for. Call `refresh` when one comes up.
    virtual std::vector<Control> question_controls() { return {}; }
    /// Set for a show between two people, which takes a hold to skip or to leave.
    virtual std::optional<SharedGame> shared_game() const { return std::nullopt; }
    /// A show of the Journey must give its store, for the pause menu.
    virtual JourneyStore* journey_store() const { return nullptr; }
    /// Whether confirm at the end continues the same game, rather than starting a new one.
    virtual bool ending_continues() const { return false; }
    /// False for a show whose result waits on the player.
    virtual bool can_skip() const { return true; }
    /// The show's speed factor. At 0 the timeline stops, but the stage's idle animations continue.
    virtual double pace() const { return 1; }
    /// Gets each event first, for a show with something to scroll or choose. Returns true to consume it.
    virtual bool intercept_first(const InputEvent& /*event*/) { return false; }
    /// Confirm was pressed during the show.
    virtual void on_confirm_press(const Press& press);

    /// Brings up the ending's menu, after a moment.
    void finish();
    bool finished() const { return finished_; }
    /// The current position of a result that slides from above the screen to `place`.
    Point sliding_in(Point place) const;
    /// Ends the speed-up that a press started. Holding confirm still speeds up the show.
    void stop_hurrying() { hurried_ = false; }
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
    double seconds_since_menu() const;
    bool menu_ready() const;
    /// Once a show of the Journey is over, the button that skipped it shows the items.
    bool offers_items() const;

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
