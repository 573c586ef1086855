#pragma once

#include "engine/ui/menu_scene.hpp"
#include "scenes/common/hold_meter.hpp"

#include <array>

namespace breath {

/// A game between two people, which no single press may end.
struct SharedGame {
    /// Empty for a player who may use any device.
    std::array<std::optional<Device>, 2> devices;
};

/// Ends a shared game only after confirm has been held for two seconds, in which either player can refuse.
class HoldScene : public MenuScene {
public:
    HoldScene(Engine& engine, const SharedGame& game, std::string title, std::function<void()> on_held);

    std::string_view name() const override { return "hold"; }
    bool pauses_beneath() const override { return true; }
    void update(double /*seconds*/) override { meter_.update(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override { return {}; }
    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override { return {}; }

    SharedGame game_;
    std::string title_;
    std::function<void()> on_held_;
    Device asker_;
    HoldMeter meter_;
};

} // namespace breath
