#pragma once

namespace breath {

enum class DeviceKind { keyboard, pad, mouse };

/// Two players can share a keyboard, each with keys of their own.
inline constexpr int keyboard_left = 0;
inline constexpr int keyboard_right = 1;

struct Device {
    DeviceKind kind = DeviceKind::keyboard;
    /// The side of the keyboard, or the pad's slot.
    int index = keyboard_right;

    friend constexpr bool operator==(Device, Device) = default;
};

} // namespace breath
