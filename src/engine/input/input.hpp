#pragma once

#include "engine/input/event.hpp"
#include "engine/input/pads.hpp"
#include "engine/input/pointer.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

union SDL_Event;

namespace breath {

class Window;

/// The `which` of an input script's mouse events. Their places are canvas pixels, so they are exact in any window.
inline constexpr std::uint32_t scripted_mouse = 0xffff'ff00;

/// Turns what the keyboard, pads and mouse do into events for scenes, and remembers what is held.
class Input {
public:
    Input(const Window& window, const Comfort& comfort);

    std::optional<InputEvent> translate(const SDL_Event& event);
    /// Lets time pass for the pointer, which hides when it is not in use.
    void update(double seconds);
    /// The presses that come round again in this much more time. One rate serves every device.
    std::vector<Press> repeats(double seconds);
    /// What is held now will not repeat, so that it cannot run on into the next screen.
    void stop_repeats();

    /// While typing, letter keys write and are not actions.
    void set_typing(bool typing);
    bool typing() const { return typing_; }
    /// The field on the canvas, beside which an input method lists its candidates.
    void set_text_area(const Rect& area);
    /// The same in the window's units.
    Rect text_area_in_window() const;

    void set_bindings(const Bindings& bindings) { bindings_ = bindings; }
    const Bindings& bindings() const { return bindings_; }
    void set_pad_style(PadStyle style) { pad_style_ = style; }
    /// The style in which to picture that pad's buttons: the player's choice, or else its maker's.
    PadStyle pad_style(int slot) const { return pad_style_ == PadStyle::automatic ? pads_.style(slot) : pad_style_; }
    /// While there is a scheme, its device's keys or buttons arrive as `ControlHeard` and are not actions.
    void listen_for(std::optional<Scheme> scheme) { listening_ = scheme; }

    /// Without the focus, only what gives it back, a dropped file and a pad's coming or going get through.
    void set_focused(bool focused);
    bool focused() const { return focused_; }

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

    void window_changed(const SDL_Event& event);
    void place_input_method() const;
    std::optional<InputEvent> from_player(const SDL_Event& event);
    std::optional<InputEvent> key_down(const SDL_Event& event);
    std::optional<InputEvent> mouse_moved(const SDL_Event& event);
    std::optional<InputEvent> mouse_down(const SDL_Event& event);
    std::optional<InputEvent> from_pad(const SDL_Event& event);
    std::optional<InputEvent> from_joystick(const SDL_Event& event);
    std::optional<InputEvent> pad_control(int slot, int control, bool down);
    std::optional<InputEvent> stick_moved(int slot);
    std::optional<InputEvent> pad_removed(int instance_id);
    Press hold(const Press& press, int control);
    void release(Device device, int control);

    const Window& window_;
    Pads pads_;
    Pointer pointer_;
    Rect text_area_;
    std::vector<Hold> holds_;
    /// The slot and control of each button, trigger and side of a hat that is down, bound or not.
    std::set<std::pair<int, int>> pad_controls_down_;
    Bindings bindings_;
    PadStyle pad_style_ = PadStyle::automatic;
    std::optional<Scheme> listening_;
    Device last_device_;
    bool focused_ = true;
    /// The key that opened a text box is still down, and must not write in it.
    bool opening_key_down_ = false;
    bool typing_ = false;
};

} // namespace breath
