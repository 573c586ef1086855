#pragma once

#include <array>
#include <optional>

#include "base/action.hpp"

namespace breath {

/// A set of controls with one for each action. A joystick is a device whose buttons are known by number alone.
enum class Scheme { left_keys, right_keys, pad, joystick };

/// Which maker's button icons to show.
enum class PadStyle { automatic, xbox, playstation, nintendo };

inline constexpr std::array all_schemes{Scheme::left_keys, Scheme::right_keys, Scheme::pad, Scheme::joystick};
inline constexpr std::array all_actions{Action::up,      Action::down,     Action::left,    Action::right,
                                        Action::confirm, Action::back,     Action::pause,   Action::erase,
                                        Action::skip,    Action::decrease, Action::increase};

constexpr bool is_keyboard(Scheme scheme) {
    return scheme == Scheme::left_keys || scheme == Scheme::right_keys;
}

/// What one key or button is for.
struct Role {
    Scheme scheme = Scheme::left_keys;
    Action action = Action::up;

    bool operator==(const Role&) const = default;
};

/// Every role has one control, and no control has two roles. Controls are numbered as in control_names.hpp.
class Bindings {
public:
    /// The defaults.
    Bindings();

    int control(Role role) const;
    /// The two sides of the keyboard share its keys, so a key's role may be on the other side.
    std::optional<Role> role_of(Scheme scheme, int control) const;
    /// If another role had the control, the two roles swap controls, and the other is returned.
    std::optional<Role> bind(Role role, int control);
    /// A copy with confirm and back swapped on pads and joysticks, if `swap` is set.
    Bindings swapped(bool swap) const;

    bool operator==(const Bindings&) const = default;

private:
    int& place_of(Role role);

    std::array<std::array<int, all_actions.size()>, all_schemes.size()> controls_{};
};

} // namespace breath
