#pragma once

#include "engine/input/event.hpp"
#include "engine/input/pads.hpp"

#include <optional>
#include <vector>

union SDL_Event;

namespace breath {

class Window;

/// Turns what the keyboard, pads and mouse do into events for scenes, and remembers what is held.
class Input {
public:
    explicit Input(const Window& window);

    std::optional<InputEvent> translate(const SDL_Event& event);
    /// The presses that come round again in this much more time. One rate serves every device.
    std::vector<Press> repeats(double seconds);
    /// What is held now will not repeat, so that it cannot run on into the next screen.
    void stop_repeats();

    /// While typing, letter keys write and are not actions.
    void set_typing(bool typing);
    bool typing() const { return typing_; }

    /// The left mouse button counts as confirm.
    bool held(Action action) const;
    Device last_device() const { return last_device_; }
    Pads& pads() { return pads_; }
    const Pads& pads() const { return pads_; }

private:
    struct Hold {
        Press press;
        /// Which of the device's keys or buttons is down.
        int control;
        double seconds_to_repeat;
    };

    std::optional<InputEvent> key_down(const SDL_Event& event);
    std::optional<InputEvent> mouse_down(const SDL_Event& event);
    std::optional<InputEvent> pad_button(const SDL_Event& event);
    std::optional<InputEvent> stick_moved(int instance_id);
    std::optional<InputEvent> pad_removed(int instance_id);
    Press hold(const Press& press, int control);
    void release(Device device, int control);

    const Window& window_;
    Pads pads_;
    std::vector<Hold> holds_;
    Device last_device_;
    bool typing_ = false;
};

} // namespace breath
