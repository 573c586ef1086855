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

/// A stick's direction, given its previous one. Each axis runs from -1 to 1. Starting a direction takes more tilt than
/// keeping it, so that a worn stick neither drifts nor stutters.
std::optional<Action> stick_direction(Vector tilt, std::optional<Action> current);

/// Identifies a pad. Many have no serial number, and some have no path.
struct PadIdentity {
    std::string model;
    std::string serial;
    std::string path;
};

/// A score for how likely the two are to be the same pad: 0 if they cannot be.
int identity_match_score(const PadIdentity& one, const PadIdentity& other);

/// Over Bluetooth, PS4 and PS5 pads rumble only in a mode that confuses some other programs until the pad is switched
/// off. So that mode is requested only while rumble is enabled.
void allow_bluetooth_rumble(bool allowed);

/// The connected game controllers and joysticks. A newly connected pad takes the free slot whose last pad was most like
/// it, so that it returns to its player. An unknown pad takes the first free slot.
class Pads {
public:
    explicit Pads(const Comfort& comfort);
    ~Pads();

    /// Loads a file of SDL mappings, if it exists. They also apply to pads that are already connected. Throws an
    /// InputError if it cannot be read.
    void load_mappings(const std::filesystem::path& file);

    void open_all();
    void open(int device_index);
    void close(int slot);
    std::optional<int> slot_of(int instance_id) const;
    /// In ascending order.
    std::vector<int> connected_slots() const;
    bool connected(int slot) const;

    /// `joystick` for a device that SDL has no mapping for.
    Scheme scheme(int slot) const;
    /// The maker's style, or Xbox if the maker is unknown.
    PadStyle style(int slot) const;

    Vector stick(int slot) const;
    /// A joystick's axis is ignored until it has been centred, since a throttle or a pedal rests at one end.
    void note_axis(int slot, int axis, double tilt);
    /// `strength` runs from 0 to 1. Does nothing if the player has switched rumble off.
    void rumble(int slot, double strength, double seconds);

private:
    struct Pad;

    struct Slot {
        std::unique_ptr<Pad> pad;
        /// Kept after the pad is disconnected.
        PadIdentity identity;
    };

    const Comfort& comfort_;
    std::vector<Slot> slots_;
};

} // namespace breath
