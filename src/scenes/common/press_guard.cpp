#include "scenes/common/press_guard.hpp"

namespace breath {

bool PressGuard::stops(const InputEvent& event) {
    if (const auto* press = std::get_if<Press>(&event); press != nullptr && is_direction(press->action)) {
        seconds_left_ = 0;
    }
    const bool stopped = is_raised() && (is_press(event, Action::confirm) || std::holds_alternative<Click>(event));
    if (stopped) {
        raise();
    }
    return stopped;
}

} // namespace breath
