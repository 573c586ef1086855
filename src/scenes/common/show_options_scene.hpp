#pragma once

#include "scenes/common/game_scene.hpp"

namespace breath {

/// The event's title, fit to draw. It is empty if the host has given none.
std::string event_title(const Context& context);

/// The dialog in which the host of any mode names the event, and opens or closes the projector's window.
class ShowOptionsScene : public GameScene {
public:
    explicit ShowOptionsScene(Context& context) : GameScene(context) {}

    std::string_view name() const override { return "show-options"; }
    /// The projector's window can also be closed by its own button.
    void update(double /*seconds*/) override { refresh(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;

    void ask_for_title();
    void toggle_projector();
    std::string_view help_key() const;
};

} // namespace breath
