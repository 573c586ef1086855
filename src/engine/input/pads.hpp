#pragma once

#include "base/bindings.hpp"
#include "engine/comfort.hpp"
#include "engine/input/event.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace breath {

/// The direction of a stick, given the one it had. Each axis runs from -1 to 1.
/// It takes more push to start a direction than to keep it, so that a worn stick neither drifts nor stutters.
std::optional<Action> stick_direction(Vector tilt, std::optional<Action> current);

/// What tells one pad from another. Many have no serial number, and some no path.
struct PadIdentity {
    std::string model;
    std::string serial;
    std::string path;
};

/// Greater the likelier it is that the two are one pad, and 0 if they cannot be.
int likeness(const PadIdentity& one, const PadIdentity& other);

/// Over Bluetooth, PS4 and PS5 pads rumble only in a mode that confuses some other programs until the pad is switched
/// off. So it is asked for only while the player wants rumble.
void allow_bluetooth_rumble(bool allowed);

/// The connected game controllers and joysticks. One that is plugged in takes the free slot whose last pad was most
/// like it, so it returns to its player, and a stranger stands in for the first that is missing.
class Pads {
public:
    explicit Pads(const Comfort& comfort);
    ~Pads();

    /// Adds the mappings in a file of SDL's format, if there is one, for the pads that are connected too. Throws an
    /// InputError if it cannot be read.
    void load_mappings(const std::filesystem::path& file);

    void open_all();
    void open(int device_index);
    void close(int slot);
    std::optional<int> slot_of(int instance_id) const;
    /// In rising order.
    std::vector<int> connected_slots() const;
    bool connected(int slot) const;

    /// `joystick` for a device that SDL has no mapping for.
    Scheme scheme(int slot) const;
    /// The maker's style. Xbox stands for all that are unknown.
    PadStyle style(int slot) const;

    Vector stick(int slot) const;
    /// A joystick's axis counts once it has been at its centre, since a throttle or a pedal rests at one end.
    void note_axis(int slot, int axis, double tilt);
    /// `strength` runs from 0 to 1. Does nothing if the player has switched rumble off.
    void rumble(int slot, double strength, double seconds);

private:
    struct Pad;

    struct Slot {
        std::unique_ptr<Pad> pad;
        /// Outlasts the pad.
        PadIdentity identity;
    };

    const Comfort& comfort_;
    std::vector<Slot> slots_;
};

} // namespace breath
