#pragma once

#include "engine/input/event.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace breath {

/// The direction of a stick, given the one it had. Each axis runs from -1 to 1.
/// It takes more push to start a direction than to keep it, so that a worn stick neither drifts nor stutters.
std::optional<Action> stick_direction(Vector tilt, std::optional<Action> current);

/// The connected game controllers. Each takes the first free slot, so one that is plugged in again gets its own back.
class Pads {
public:
    Pads();
    ~Pads();

    void open(int device_index);
    void close(int slot);
    std::optional<int> slot_of(int instance_id) const;
    /// In rising order.
    std::vector<int> connected_slots() const;
    bool connected(int slot) const;

    Vector stick(int slot) const;
    /// `strength` runs from 0 to 1.
    void rumble(int slot, double strength, double seconds);

private:
    struct Pad;
    std::vector<std::unique_ptr<Pad>> slots_;
};

} // namespace breath
