#pragma once

#include "engine/scene_stack.hpp"

namespace breath {

/// The kiosk's countdown, the end of a turn or the host's menu. It is drawn over the game, which is paused meanwhile.
class KioskOverlay {
public:
    enum class Kind { countdown, time_up, host_menu };

    KioskOverlay(Kind kind, const SceneMaker& first, std::function<void(const Scene&)> on_change)
        : kind_(kind), scenes_(first, std::move(on_change)) {}

    Kind kind() const { return kind_; }
    const Scene& top() const { return scenes_.top(); }
    bool finished() const { return dismissed_ || scenes_.finished(); }

    void handle(const InputEvent& event);
    void update(double seconds);
    void draw(Canvas& canvas) const;

private:
    Kind kind_;
    SceneStack scenes_;
    bool dismissed_ = false;
};

} // namespace breath
