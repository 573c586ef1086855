#include "scenes/duel/seats.hpp"

#include "engine/input/input.hpp"
#include "scenes/common/context.hpp"
#include "scenes/duel/band_style.hpp"
#include "session/kiosk.hpp"

namespace breath {
namespace {

int pads_needed(Opponent opponent) {
    if (opponent == Opponent::two_pads) {
        return 2;
    }
    return opponent == Opponent::pad_and_keyboard ? 1 : 0;
}

std::optional<Device> sender_of(const InputEvent& event) {
    if (const auto* press = std::get_if<Press>(&event)) {
        return press->device;
    }
    const bool by_mouse = std::holds_alternative<Click>(event) || std::holds_alternative<PointerMove>(event);
    return by_mouse ? std::optional{Device{DeviceKind::mouse, 0}} : std::nullopt;
}

} // namespace

std::optional<Message> pad_shortage(Opponent opponent, const Pads& pads) {
    const auto connected = std::ssize(pads.connected_slots());
    if (connected >= pads_needed(opponent)) {
        return std::nullopt;
    }
    return Message{"duel.too_few_pads", {{"needed", pads_needed(opponent)}, {"connected", connected}}};
}

Seats::Seats(Opponent opponent, const Pads& pads, bool swapped) : opponent_(opponent), pads_(pads), swapped_(swapped) {
    if (opponent == Opponent::computer || opponent == Opponent::any_device) {
        return;
    }
    devices_ = {Device{DeviceKind::keyboard, keyboard_left}, Device{DeviceKind::keyboard, keyboard_right}};
    const std::vector<int> slots = pads.connected_slots();
    for (int side = 0; side < pads_needed(opponent); ++side) {
        // A pad unplugged since the set-up keeps its seat until it is reconnected.
        devices_.at(side) = Device{DeviceKind::pad, std::ssize(slots) >= pads_needed(opponent) ? slots[side] : side};
    }
}

Seats::Seats(const DuelSetup& setup, const Pads& pads) : Seats(setup.opponent, pads, setup.seats_swapped) {
    if (setup.devices[0]) {
        devices_ = setup.devices;
    }
}

std::optional<SharedGame> Seats::shared_game() const {
    return two_people() ? std::optional{SharedGame{{device(0), device(1)}}} : std::nullopt;
}

std::optional<Device> Seats::device(int side) const {
    const std::optional<Device>& seat = devices_.at(player(side));
    return seat && seat->kind == DeviceKind::pad && !pads_.connected(seat->index) ? std::nullopt : seat;
}

bool Seats::splits_keyboard() const {
    const auto on_keys = [](const std::optional<Device>& seat) { return seat && seat->kind == DeviceKind::keyboard; };
    return on_keys(devices_[0]) && on_keys(devices_[1]) && devices_[0] != devices_[1];
}

bool Seats::may_act(int side, Device from) const {
    const std::optional<Device> seat = device(side);
    if (!seat) {
        return !is_computer(side);
    }
    return seat->kind == DeviceKind::keyboard && !splits_keyboard() ? from.kind == seat->kind : from == *seat;
}

bool Seats::may_send(int side, const InputEvent& event) const {
    // The wheel and the page keys make the same event, so it is taken for the wheel.
    return may_act(side, sender_of(event).value_or(Device{DeviceKind::mouse, 0}));
}

bool Seats::admits(const InputEvent& event, const Context& context, bool in_menu) const {
    if (std::holds_alternative<PadLost>(event)) {
        return !device(0) || !device(1);
    }
    const std::optional<Device> from = sender_of(event);
    if (!from || may_act(0, *from) || may_act(1, *from)) {
        return true;
    }
    const bool is_hosts = from->kind != DeviceKind::pad && !context.kiosk.is_kiosk();
    return is_hosts && (in_menu || is_press(event, Action::pause) || is_press(event, Action::back));
}

void Seats::rumble(Input& input, const Round& round) const {
    constexpr double min_seconds = 0.12;
    const double strength = style_of(round.band).rumble;
    for (const int side : {0, 1}) {
        const Device held = device(side).value_or(input.last_device());
        const bool feels = side != round.attacker || round.band == Band::critical;
        if (strength > 0 && feels && !is_computer(side) && held.kind == DeviceKind::pad) {
            input.pads().rumble(held.index, strength, min_seconds * (1 + 2 * strength));
        }
    }
}

} // namespace breath
