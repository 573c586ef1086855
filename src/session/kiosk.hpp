#pragma once

namespace breath {

/// Lets a scene lock the game for visitors, and unlock it. Both change the scene through a transition.
class Kiosk {
public:
    virtual ~Kiosk() = default;

    virtual bool is_kiosk() const = 0;
    virtual void open_kiosk() = 0;
    virtual void close_kiosk() = 0;
};

} // namespace breath
