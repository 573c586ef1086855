#pragma once

#include "scenes/common/game_scene.hpp"

namespace breath {

/// Volumes, full screen and language. Each change takes effect and is saved at once.
class OptionsScene : public GameScene {
public:
    explicit OptionsScene(Context& context) : GameScene(context) {}

    std::string_view name() const override { return "options"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    Control volume_slider(const Rect& area, std::string_view label_key, int Settings::*volume) const;
    Control language_choice(const Rect& area) const;
};

} // namespace breath
