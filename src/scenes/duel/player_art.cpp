#include "scenes/duel/player_art.hpp"

#include "engine/engine.hpp"

namespace breath {
namespace {

/// Names both its picture and its string.
std::string device_id(Device device, bool split) {
    if (device.kind != DeviceKind::keyboard) {
        return device.kind == DeviceKind::pad ? "pad" : "mouse";
    }
    if (!split) {
        return "keyboard";
    }
    return device.index == keyboard_left ? "left_keys" : "right_keys";
}

} // namespace

PlayerArt::PlayerArt(Engine& engine) : engine_(engine), atlas_(engine.atlases.load("two_players")) {}

const Clip& PlayerArt::clip(int player, std::string_view name) const {
    return clip(std::to_string(player + 1).append("/").append(name));
}

void PlayerArt::draw_moving(const Clip& moving, Point at) const {
    engine_.canvas.sprite(moving, at, {.time = engine_.comfort.reduced_motion ? 0 : engine_.canvas.clock()});
}

const Clip& PlayerArt::device_picture(std::optional<Device> device, bool split) const {
    return clip(device ? device_id(*device, split) : device_id(engine_.input.last_device(), false));
}

std::string PlayerArt::device_name(std::optional<Device> device, bool split) const {
    return device ? engine_.strings("versus.device." + device_id(*device, split), {{"number", device->index + 1}})
                  : engine_.strings("versus.device.any");
}

} // namespace breath
