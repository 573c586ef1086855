#include "app/virtual_pad.hpp"

#include "engine/sdl_handle.hpp"

#include <SDL.h>

#include <tuple>

namespace breath {
namespace {

/// The pid.codes vendor id, whose first product ids are free for tests. For a pad with no vendor, SDL 2.26 would add
/// another mapping each time it was plugged in.
constexpr Uint16 test_vendor = 0x1209;

/// The USB vendor and product by which SDL knows the model.
std::pair<Uint16, Uint16> usb_id(VirtualPad::Model model) {
    switch (model) {
    case VirtualPad::Model::xbox:
        return {0x045e, 0x02ea};
    case VirtualPad::Model::playstation:
        return {0x054c, 0x0ce6};
    case VirtualPad::Model::nintendo:
        return {0x057e, 0x2009};
    case VirtualPad::Model::joystick:
        return {test_vendor, 0x0002};
    default:
        return {test_vendor, 0x0001};
    }
}

} // namespace

VirtualPad::VirtualPad(int number, Model model) {
    // The name goes into the GUID, which the game uses to recognise a pad.
    const std::string name = "Puppet " + std::to_string(number);
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    if (model == Model::joystick) {
        description.type = SDL_JOYSTICK_TYPE_ARCADE_STICK;
        description.naxes = 2;
        description.nbuttons = 12;
        description.nhats = 1;
    }
    description.name = name.c_str();
    std::tie(description.vendor_id, description.product_id) = usb_id(model);
    description.userdata = &rumble_;
    description.Rumble = [](void* record, Uint16 strength, Uint16) {
        if (strength > 0) {
            *static_cast<Rumble*>(record) = {strength, static_cast<Rumble*>(record)->count + 1};
        }
        return 0;
    };
    SDL_Joystick* joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (joystick == nullptr) {
        throw_sdl_error("SDL_JoystickAttachVirtualEx");
    }
    instance_ = SDL_JoystickInstanceID(joystick);
    if (model == Model::nintendo) {
        // Without this, sdl2-compat would report the pad's A as B and its X as Y, where SDL 2 does not.
        const std::string mapping = take_string(SDL_GameControllerMappingForGUID(SDL_JoystickGetGUID(joystick)));
        SDL_GameControllerAddMapping((mapping + (mapping.ends_with(',') ? "" : ",") + "face:abxy,").c_str());
    }
}

VirtualPad::~VirtualPad() {
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(instance_);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == instance_) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(joystick);
}

void VirtualPad::set_button(int button, bool down) const {
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(instance_), button, down ? SDL_PRESSED : SDL_RELEASED);
}

void VirtualPad::set_axis(int axis, double position) const {
    const int raw = nearest(position * (position < 0 ? -SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(instance_), axis, static_cast<Sint16>(raw));
}

void VirtualPad::set_hat(int sides) const {
    SDL_JoystickSetVirtualHat(SDL_JoystickFromInstanceID(instance_), 0, static_cast<Uint8>(sides));
}

} // namespace breath
