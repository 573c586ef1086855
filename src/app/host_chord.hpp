#pragma once

#include <set>

union SDL_Event;

namespace breath {

/// Ctrl+Shift+H, held for three seconds. No remapping changes it.
class HostChord {
public:
    void handle(const SDL_Event& event);
    /// Returns true once, as the hold completes.
    bool advance(double seconds);
    /// Whether Ctrl or the system's key is down, as for pasting or quitting.
    bool shortcut_key_held() const;

private:
    bool either(int first, int second) const { return down_.contains(first) || down_.contains(second); }

    std::set<int> down_;
    double seconds_held_ = 0;
};

} // namespace breath
