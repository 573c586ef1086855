#pragma once

#include "base/message.hpp"
#include "engine/input/event.hpp"
#include "scenes/common/hold_scene.hpp"
#include "session/duel_setup.hpp"

#include <optional>
#include <vector>

namespace breath {

class Input;
class Pads;
struct Context;

/// The error to show if too few pads are connected for that kind of opponent.
std::optional<Message> pad_shortage(Opponent opponent, const Pads& pads);

/// Who may roll for each side of a duel.
class Seats {
public:
    Seats(Opponent opponent, const Pads& pads, bool swapped = false);
    Seats(const DuelSetup& setup, const Pads& pads);

    bool two_people() const { return opponent_ != Opponent::computer; }
    std::optional<SharedGame> shared_game() const;
    bool swapped() const { return swapped_; }
    /// 0 for player 1, who is on the left of the screen, and 1 for player 2.
    int player(int side) const { return swapped_ ? 1 - side : side; }
    bool is_computer(int side) const { return opponent_ == Opponent::computer && side == 1; }
    /// The device that a side is tied to. There is none for a lone player, or while the side's pad is unplugged.
    std::optional<Device> device(int side) const;
    /// Whether each side has half of the keyboard. A player who has it alone may use both halves.
    bool splits_keyboard() const;
    bool may_act(int side, Device from) const;
    bool may_send(int side, const InputEvent& event) const;
    /// Two people's game ignores other devices. Outside the kiosk, the host's keyboard and mouse may pause it, and
    /// work its menus.
    bool admits(const InputEvent& event, const Context& context, bool in_menu) const;
    /// Rumbles the defender's pad, or both pads on a critical hit.
    void rumble(Input& input, const Round& round) const;

private:
    Opponent opponent_;
    const Pads& pads_;
    bool swapped_;
    /// By player.
    std::array<std::optional<Device>, 2> devices_;
};

} // namespace breath
