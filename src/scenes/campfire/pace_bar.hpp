#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/ui/control.hpp"
#include "engine/ui/prompts.hpp"
#include "session/show_pace.hpp"

namespace breath {

/// The host's controls for a show: pause, step and speed. They work by the direction keys or by clicks.
class PaceBar {
public:
    PaceBar(Engine& engine, ShowPace& pace, Point moved_by = {});

    /// Returns whether the event was used.
    bool handle(const InputEvent& event);
    void draw() const;
    std::vector<Prompt> prompts() const;
    std::vector<Control> buttons() const;

private:
    bool press(Action action);

    Engine& engine_;
    ShowPace& pace_;
    SharedAtlas icons_;
    Point moved_by_;
};

} // namespace breath
