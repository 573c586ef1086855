#include "scenes/duel/seats.hpp"

#include "engine/input/input.hpp"
#include "scenes/duel/band_style.hpp"

namespace breath {
namespace {

int pads_needed(Opponent opponent) {
    if (opponent == Opponent::two_pads) {
        return 2;
    }
    return opponent == Opponent::pad_and_keyboard ? 1 : 0;
}

} // namespace

std::optional<Message> pad_shortage(Opponent opponent, const Pads& pads) {
    const auto connected = std::ssize(pads.connected_slots());
    if (connected >= pads_needed(opponent)) {
        return std::nullopt;
    }
    return Message{"duel.too_few_pads", {{"needed", pads_needed(opponent)}, {"connected", connected}}};
}

Seats::Seats(Opponent opponent, const Pads& pads, bool swapped) : opponent_(opponent), pads_(pads) {
    if (opponent == Opponent::computer || opponent == Opponent::any_device) {
        return;
    }
    devices_ = {Device{DeviceKind::keyboard, keyboard_left}, Device{DeviceKind::keyboard, keyboard_right}};
    const std::vector<int> slots = pads.connected_slots();
    for (int side = 0; side < pads_needed(opponent); ++side) {
        // A pad unplugged since the set-up keeps its seat until it is reconnected.
        devices_.at(side) = Device{DeviceKind::pad, std::ssize(slots) >= pads_needed(opponent) ? slots[side] : side};
    }
    if (swapped) {
        std::swap(devices_[0], devices_[1]);
    }
}

std::optional<Device> Seats::device(int side) const {
    const std::optional<Device>& seat = devices_.at(side);
    return seat && seat->kind == DeviceKind::pad && !pads_.connected(seat->index) ? std::nullopt : seat;
}

bool Seats::may_act(int side, Device from) const {
    const std::optional<Device> seat = device(side);
    if (is_computer(side)) {
        return false;
    }
    if (!seat || from.kind == DeviceKind::mouse) {
        return true;
    }
    // Only players who share the keyboard have to keep to their own half of it.
    const bool has_whole_keyboard = seat->kind == DeviceKind::keyboard && opponent_ != Opponent::one_keyboard;
    return has_whole_keyboard ? from.kind == DeviceKind::keyboard : from == *seat;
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
