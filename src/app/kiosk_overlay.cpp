#include "app/kiosk_overlay.hpp"

#include "engine/graphics/canvas.hpp"

namespace breath {

void KioskOverlay::handle(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if (kind_ == Kind::countdown) {
        dismissed_ = true;
    } else if (press == nullptr || press->device.kind != DeviceKind::pad) {
        // The pads are in visitors' hands, and the host's menu is not for them.
        scenes_.handle(event);
    }
}

void KioskOverlay::update(double seconds) {
    if (!finished()) {
        scenes_.update(seconds);
    }
}

void KioskOverlay::draw(Canvas& canvas) const {
    canvas.veil();
    scenes_.draw(canvas);
}

} // namespace breath
