#pragma once

#include "engine/geometry.hpp"

namespace breath {

/// A virtual controller that SDL treats as a real one. It stays plugged in until it is destroyed.
class VirtualPad {
public:
    /// How hard it was last told to rumble, and how many times.
    struct Rumble {
        int strength = 0;
        int count = 0;
    };

    /// A joystick has a hat, two axes and twelve buttons, and no mapping in SDL.
    enum class Model { plain, xbox, playstation, nintendo, joystick };

    VirtualPad(int number, Model model);
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad();

    void set_button(int button, bool down) const;
    /// From -1 to 1. A trigger rests at -1.
    void set_axis(int axis, double position) const;
    void set_hat(int sides) const;
    Rumble rumble() const { return rumble_; }

private:
    int instance_ = -1;
    Rumble rumble_;
};

} // namespace breath
