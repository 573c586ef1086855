#include "engine/input/pads.hpp"

#include <SDL.h>

namespace breath {
namespace {

constexpr double tilt_to_start = 0.5;
constexpr double tilt_to_keep = 0.35;

double tilt_towards(Vector tilt, Action direction) {
    const double along = direction == Action::left || direction == Action::right ? tilt.x : tilt.y;
    return direction == Action::left || direction == Action::up ? -along : along;
}

} // namespace

std::optional<Action> stick_direction(Vector tilt, std::optional<Action> current) {
    if (current && tilt_towards(tilt, *current) > tilt_to_keep) {
        return current;
    }
    const Action sideways = tilt.x < 0 ? Action::left : Action::right;
    const Action upright = tilt.y < 0 ? Action::up : Action::down;
    const Action strongest = std::abs(tilt.x) > std::abs(tilt.y) ? sideways : upright;
    return tilt_towards(tilt, strongest) > tilt_to_start ? std::optional{strongest} : std::nullopt;
}

struct Pads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    SDL_JoystickID instance_id;
};

Pads::Pads() = default;
Pads::~Pads() = default;

void Pads::open(int device_index) {
    const SDL_JoystickID instance_id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (slot_of(instance_id)) {
        return;
    }
    Pad pad{{SDL_GameControllerOpen(device_index), SDL_GameControllerClose}, instance_id};
    if (!pad.controller) {
        return;
    }
    const auto free_slot = std::find(slots_.begin(), slots_.end(), nullptr);
    (free_slot != slots_.end() ? *free_slot : slots_.emplace_back()) = std::make_unique<Pad>(std::move(pad));
}

void Pads::close(int slot) {
    slots_.at(slot).reset();
}

std::optional<int> Pads::slot_of(int instance_id) const {
    for (const int slot : connected_slots()) {
        if (slots_[slot]->instance_id == instance_id) {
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
    return slot < std::ssize(slots_) && slots_[slot];
}

Vector Pads::stick(int slot) const {
    SDL_GameController* controller = slots_.at(slot)->controller.get();
    const Point raw{SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX),
                    SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY)};
    return Vector{raw} * (1.0 / SDL_JOYSTICK_AXIS_MAX);
}

void Pads::rumble(int slot, double strength, double seconds) {
    if (connected(slot)) {
        const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
        SDL_GameControllerRumble(slots_[slot]->controller.get(), motor, motor, static_cast<Uint32>(seconds * 1000));
    }
}

} // namespace breath
