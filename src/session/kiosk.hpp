#pragma once

#include <string_view>

namespace breath {

/// Lets a scene lock the game for visitors, and unlock it. Both change the scene through a transition.
class Kiosk {
public:
    virtual ~Kiosk() = default;

    virtual bool is_kiosk() const = 0;
    /// False only in the kiosk, for a mode that the host has turned off.
    virtual bool offers_mode(std::string_view id) const = 0;
    /// True during a visitor's five-minute Journey, which a stray press must not interrupt.
    virtual bool pause_must_be_held() const = 0;
    virtual void open_kiosk() = 0;
    virtual void close_kiosk() = 0;
};

} // namespace breath
