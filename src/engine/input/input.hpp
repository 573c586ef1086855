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

/// The `which` of an input script's mouse events. Their positions are canvas pixels, so they are exact in any window.
inline constexpr std::uint32_t scripted_mouse = 0xffff'ff00;

/// Turns keyboard, pad and mouse input into events for scenes, and tracks what is held.
class Input {
public:
    Input(const Window& window, const Comfort& comfort);

    std::optional<InputEvent> translate(const SDL_Event& event);
    /// Updates the pointer, which hides when it is not in use.
    void update(double seconds);
    /// Advances the repeat timers and returns the held presses that repeat. All devices repeat at the same rate.
    std::vector<Press> repeats(double seconds);
    /// Stops whatever is held now from repeating, so that it does not carry over into the next screen.
    void stop_repeats();

    /// While typing, letter keys enter text and are not actions.
    void set_typing(bool typing);
    bool typing() const { return typing_; }
    /// Sets the text field's area on the canvas. An input method lists its candidates beside it.
    void set_text_area(const Rect& area);
    /// The same area in window coordinates.
    Rect text_area_in_window() const;

    void set_bindings(const Bindings& bindings) { bindings_ = bindings; }
    const Bindings& bindings() const { return bindings_; }
    void set_pad_style(PadStyle style) { pad_style_ = style; }
    /// The style of that pad's button glyphs: the player's choice, or else the pad maker's.
    PadStyle pad_style(int slot) const { return pad_style_ == PadStyle::automatic ? pads_.style(slot) : pad_style_; }
    /// While a scheme is set, its device's keys or buttons arrive as `ControlCaptured` and are not actions.
    void listen_for(std::optional<Scheme> scheme) { listening_ = scheme; }

    /// Without focus, the only input handled is what restores focus, a dropped file, and a pad being added or removed.
    void set_focused(bool focused);
    bool focused() const { return focused_; }

    /// The left mouse button counts as confirm.
    bool held(Action action) const;
    bool anything_held() const { return !holds_.empty(); }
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
    std::optional<InputEvent> translate_input(const SDL_Event& event);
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
    /// The key that opened a text box is still down, and must not type into it.
    bool opening_key_down_ = false;
    bool typing_ = false;
};

} // namespace breath
