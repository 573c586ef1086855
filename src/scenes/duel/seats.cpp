#include "scenes/duel/seats.hpp"

#include "engine/input/pads.hpp"

namespace breath {

int pads_needed(Opponent opponent) {
    if (opponent == Opponent::two_pads) {
        return 2;
    }
    return opponent == Opponent::pad_and_keyboard ? 1 : 0;
}

Seats::Seats(Opponent opponent, const Pads& pads) : opponent_(opponent), pads_(pads) {
    if (opponent == Opponent::computer) {
        return;
    }
    devices_ = {Device{DeviceKind::keyboard, keyboard_left}, Device{DeviceKind::keyboard, keyboard_right}};
    const std::vector<int> slots = pads.connected_slots();
    for (int side = 0; side < pads_needed(opponent); ++side) {
        // A pad that has gone since the set-up keeps its seat for when it is back.
        devices_.at(side) = Device{DeviceKind::pad, std::ssize(slots) >= pads_needed(opponent) ? slots[side] : side};
    }
}

std::optional<Device> Seats::device(int side) const {
    const std::optional<Device>& seat = devices_.at(side);
    return seat && seat->kind == DeviceKind::pad && !pads_.connected(seat->index) ? std::nullopt : seat;
}

bool Seats::may_roll(int side, Device from) const {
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

} // namespace breath
