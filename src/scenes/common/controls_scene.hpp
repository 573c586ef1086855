#pragma once

#include "base/bindings.hpp"
#include "scenes/common/game_scene.hpp"

namespace breath {

/// A table of every action's key or button on each kind of device. Choosing a cell rebinds it.
class ControlsScene : public GameScene {
public:
    explicit ControlsScene(Context& context) : GameScene(context) {}

    std::string_view name() const override { return "controls"; }
    void draw(Canvas& canvas) const override;

private:
    struct Swap {
        Role chosen;
        Role displaced;
    };

    std::vector<Control> controls() override;
    std::optional<Role> focused_role() const;
    std::string caption() const;
    void rebind(Role role, int control);
    void reset();

    /// Shown in the caption for as long as the focus stays on the rebound cell.
    std::optional<Swap> last_swap_;
};

} // namespace breath
