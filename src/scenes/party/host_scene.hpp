#pragma once

#include "scenes/common/game_scene.hpp"

namespace breath {

/// The kiosk's menu for its host. It uses the owner's context, so its changes are saved.
class HostScene : public GameScene {
public:
    explicit HostScene(Context& context) : GameScene(context) {}

    std::string_view name() const override { return "host"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;

    bool cleared_ = false;
};

} // namespace breath
