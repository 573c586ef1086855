#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/scene.hpp"

namespace breath {

struct Engine;

/// Thanks a visitor whose turn is over. It takes no input, so that one who is still pressing sees it.
class TimeUpScene : public Scene {
public:
    TimeUpScene(Engine& engine, std::function<void()> on_end);

    std::string_view name() const override { return "time-up"; }
    void handle(const InputEvent& /*event*/) override {}
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    Engine& engine_;
    SharedAtlas art_;
    SharedAtlas children_;
    std::function<void()> on_end_;
    double seconds_ = 0;
};

} // namespace breath
