#include "engine/input/pads.hpp"

#include "base/files.hpp"

#include <SDL.h>

#include <array>
#include <string_view>
#include <system_error>

namespace breath {
namespace {

/// The community's whole database is about half a megabyte.
constexpr std::size_t max_mapping_bytes = 8'000'000;
/// Notepad may write a byte order mark, which SDL would read as part of the first pad's id.
constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
constexpr double tilt_to_start = 0.5;
constexpr double tilt_to_keep = 0.35;

double tilt_towards(Vector tilt, Action direction) {
    const double along = direction == Action::left || direction == Action::right ? tilt.x : tilt.y;
    return direction == Action::left || direction == Action::up ? -along : along;
}

/// Some mice, keyboards and motion sensors report themselves as joysticks.
bool can_play(SDL_Joystick* joystick) {
    return SDL_JoystickNumButtons(joystick) >= 2 &&
           (SDL_JoystickNumHats(joystick) >= 1 || SDL_JoystickNumAxes(joystick) >= 2);
}

PadStyle style_of_vendor(Uint16 vendor) {
    constexpr Uint16 sony = 0x054c;
    constexpr Uint16 nintendo = 0x057e;
    return vendor == sony ? PadStyle::playstation : vendor == nintendo ? PadStyle::nintendo : PadStyle::xbox;
}

PadIdentity identity_of(SDL_Joystick* joystick) {
    const auto text = [](const char* given) { return given != nullptr ? given : ""; };
    std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), static_cast<int>(guid.size()));
    return {guid.data(), text(SDL_JoystickGetSerial(joystick)), text(SDL_JoystickPath(joystick))};
}

} // namespace

std::optional<Action> stick_direction(Vector tilt, std::optional<Action> current) {
    if (current && tilt_towards(tilt, *current) > tilt_to_keep) {
        return current;
    }
    const Action horizontal = tilt.x < 0 ? Action::left : Action::right;
    const Action vertical = tilt.y < 0 ? Action::up : Action::down;
    const Action strongest = std::abs(tilt.x) > std::abs(tilt.y) ? horizontal : vertical;
    return tilt_towards(tilt, strongest) > tilt_to_start ? std::optional{strongest} : std::nullopt;
}

int identity_match_score(const PadIdentity& one, const PadIdentity& other) {
    const bool have_serials = !one.serial.empty() && !other.serial.empty();
    if (have_serials && one.serial != other.serial) {
        return 0;
    }
    // A pad that goes from wireless to cable keeps only its serial number. A path may be reused by any other device.
    const bool same_model = one.model == other.model;
    const bool same_path = same_model && !one.path.empty() && one.path == other.path;
    return (have_serials ? 4 : 0) + (same_model ? 2 : 0) + (same_path ? 1 : 0);
}

void allow_bluetooth_rumble(bool allowed) {
    // SDL watches both hints, so they also apply to pads that are already open.
    for (const char* hint : {SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE}) {
        SDL_SetHint(hint, allowed ? "1" : "0");
    }
}

struct Pads::Pad {
    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick;
    /// Null if SDL has no mapping for it.
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    SDL_JoystickID instance_id;
    std::array<bool, 2> centred{};
};

Pads::Pads(const Comfort& comfort) : comfort_(comfort) {}
Pads::~Pads() = default;

void Pads::load_mappings(const std::filesystem::path& file) {
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        return;
    }
    const std::string text = read_file(file, max_mapping_bytes);
    const std::string_view lines = std::string_view{text}.substr(text.starts_with(utf8_bom) ? utf8_bom.size() : 0);
    SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(lines.data(), static_cast<int>(lines.size())), SDL_TRUE);
    // A device opened as a joystick may now have a gamepad mapping, so reopen it. It returns to the same slot.
    for (const int slot : connected_slots()) {
        if (scheme(slot) == Scheme::joystick) {
            close(slot);
        }
    }
    open_all();
}

void Pads::open_all() {
    for (int device_index = 0; device_index < SDL_NumJoysticks(); ++device_index) {
        open(device_index);
    }
}

void Pads::open(int device_index) {
    const SDL_JoystickID instance_id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (slot_of(instance_id)) {
        return;
    }
    const bool mapped = SDL_IsGameController(device_index) == SDL_TRUE;
    Pad pad{{SDL_JoystickOpen(device_index), SDL_JoystickClose},
            {mapped ? SDL_GameControllerOpen(device_index) : nullptr, SDL_GameControllerClose},
            instance_id};
    if (!pad.joystick || (!pad.controller && !can_play(pad.joystick.get()))) {
        return;
    }
    const PadIdentity identity = identity_of(pad.joystick.get());
    const auto match_score = [&](const Slot& slot) {
        return slot.pad ? -1 : identity_match_score(slot.identity, identity);
    };
    const auto best = std::max_element(slots_.begin(), slots_.end(), [&](const Slot& one, const Slot& other) {
        return match_score(one) < match_score(other);
    });
    Slot& slot = best != slots_.end() && !best->pad ? *best : slots_.emplace_back();
    slot = {std::make_unique<Pad>(std::move(pad)), identity};
}

void Pads::close(int slot) {
    slots_.at(slot).pad.reset();
}

std::optional<int> Pads::slot_of(int instance_id) const {
    for (const int slot : connected_slots()) {
        if (slots_[slot].pad->instance_id == instance_id) {
            return slot;
        }
    }
    return std::nullopt;
}

std::vector<int> Pads::connected_slots() const {
    std::vector<int> slots;
    for (int slot = 0; slot < std::ssize(slots_); ++slot) {
        if (connected(slot)) {
            slots.push_back(slot);
        }
    }
    return slots;
}

bool Pads::connected(int slot) const {
    return slot < std::ssize(slots_) && slots_[slot].pad;
}

Scheme Pads::scheme(int slot) const {
    return connected(slot) && !slots_[slot].pad->controller ? Scheme::joystick : Scheme::pad;
}

PadStyle Pads::style(int slot) const {
    if (!connected(slot) || scheme(slot) == Scheme::joystick) {
        return PadStyle::xbox;
    }
    switch (SDL_GameControllerGetType(slots_[slot].pad->controller.get())) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PadStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadStyle::nintendo;
    case SDL_CONTROLLER_TYPE_VIRTUAL:
        // sdl2-compat reports this type for every virtual pad, whatever model it emulates.
        return style_of_vendor(SDL_JoystickGetVendor(slots_[slot].pad->joystick.get()));
    default:
        return PadStyle::xbox;
    }
}

Vector Pads::stick(int slot) const {
    const Pad& pad = *slots_.at(slot).pad;
    const auto along = [&pad](SDL_GameControllerAxis axis) -> int {
        if (pad.controller) {
            return SDL_GameControllerGetAxis(pad.controller.get(), axis);
        }
        return pad.centred.at(axis) ? SDL_JoystickGetAxis(pad.joystick.get(), axis) : 0;
    };
    const Point raw{along(SDL_CONTROLLER_AXIS_LEFTX), along(SDL_CONTROLLER_AXIS_LEFTY)};
    return Vector{raw} * (1.0 / SDL_JOYSTICK_AXIS_MAX);
}

void Pads::note_axis(int slot, int axis, double tilt) {
    auto& centred = slots_.at(slot).pad->centred;
    if (axis < std::ssize(centred) && std::abs(tilt) < tilt_to_keep) {
        centred.at(axis) = true;
    }
}

void Pads::rumble(int slot, double strength, double seconds) {
    if (comfort_.rumble && connected(slot)) {
        const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
        SDL_JoystickRumble(slots_[slot].pad->joystick.get(), motor, motor, static_cast<Uint32>(seconds * 1000));
    }
}

} // namespace breath
