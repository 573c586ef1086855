#pragma once

#include "base/message.hpp"
#include "engine/input/event.hpp"
#include "session/duel_setup.hpp"

#include <optional>
#include <vector>

namespace breath {

class Input;
class Pads;

/// The error to show if too few pads are connected for that kind of opponent.
std::optional<Message> pad_shortage(Opponent opponent, const Pads& pads);

/// Who may roll for each side of a duel.
class Seats {
public:
    Seats(Opponent opponent, const Pads& pads, bool swapped = false);

    bool is_computer(int side) const { return opponent_ == Opponent::computer && side == 1; }
    /// The device that a side is tied to. There is none for a lone player, or while the side's pad is unplugged.
    std::optional<Device> device(int side) const;
    bool may_act(int side, Device from) const;
    /// Rumbles the defender's pad, or both pads on a critical hit.
    void rumble(Input& input, const Round& round) const;

private:
    Opponent opponent_;
    const Pads& pads_;
    std::array<std::optional<Device>, 2> devices_;
};

} // namespace breath
