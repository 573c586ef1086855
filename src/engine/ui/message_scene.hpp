#pragma once

#include "engine/ui/menu_scene.hpp"

namespace breath {

/// Tells the player what went wrong, over the scene where it did.
class MessageScene : public MenuScene {
public:
    MessageScene(Engine& engine, const Message& message);

    std::string_view name() const override { return "message"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;

    std::string text_;
    Rect panel_;
};

} // namespace breath
