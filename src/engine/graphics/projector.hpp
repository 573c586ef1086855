#pragma once

#include "engine/graphics/window.hpp"

#include <optional>

namespace breath {

/// A second window, for the audience, so that the host's own can show what they must not see.
class Projector {
public:
    Projector(Window& host, std::filesystem::path icon) : host_(host), icon_(std::move(icon)) {}

    /// Throws a SystemError if the system gives no window.
    void open(const std::string& title);
    void close();
    bool is_open() const { return window_.has_value(); }
    /// It must be open.
    Window& window() { return window_.value(); }

    /// Returns whether the event is only the projector's. Keys and the focus are not: they act as in the host's window.
    bool handle(const SDL_Event& event);

private:
    bool handle_own(const SDL_Event& event);

    Window& host_;
    std::filesystem::path icon_;
    std::optional<Window> window_;
};

} // namespace breath
