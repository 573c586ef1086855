#pragma once

#include "base/bindings.hpp"
#include "engine/ui/menu_scene.hpp"

namespace breath {

class Strings;

/// Such as "Confirm (Gamepad)".
std::string role_name(const Strings& say, Role role);

/// Waits, with no timeout, for the key or button to bind to a role. Any can be chosen, even back, so the player cancels
/// with the role's current control, a click, or back on another device.
class BindingScene : public MenuScene {
public:
    BindingScene(Engine& engine, Role role, std::function<void(int control)> store);
    ~BindingScene() override;

    std::string_view name() const override { return "binding"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override { return {}; }
    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;
    bool device_missing() const;

    Role role_;
    std::function<void(int)> store_;
    bool refused_ = false;
};

} // namespace breath
