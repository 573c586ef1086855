#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/device.hpp"
#include "journey/duel/draft.hpp"
#include "rules/duel.hpp"

namespace breath {

class Strings;

/// Who rolls for the second fighter, and with what.
enum class Opponent { computer, one_keyboard, pad_and_keyboard, two_pads, any_device };
/// The opponents that Duel mode offers.
inline constexpr std::array opponent_ids{"computer", "one_keyboard", "pad_and_keyboard", "two_pads"};

struct FighterSetup {
    Fighter fighter;
    /// The id of a hero or a foe, which names the atlas and the strings under `cast`.
    std::string character;
    /// Whether the player set the energy, even to its default value.
    bool energy_given = false;
};

/// The wins of players 1 and 2.
using Wins = std::array<int, 2>;

struct DuelSetup {
    /// Side 0 strikes first.
    std::array<FighterSetup, 2> sides;
    Opponent opponent = Opponent::computer;
    /// The devices of players 1 and 2. Without them, `opponent` says which of those connected to use.
    std::array<std::optional<Device>, 2> devices;
    /// Whether side 0 is player 2. A player keeps one device, colour and half of the screen, whoever strikes first.
    bool seats_swapped = false;
    bool breath_rules = false;
    /// The index of the land whose arena is used.
    int land = 0;
    /// The latest draft, for a duel by the Breath rules.
    Draft draft;
    /// Kept only between two people who can have a rematch.
    std::optional<Wins> wins;

    /// Also resets any energy that the player has not set to those rules' default, as items make a duel shorter.
    void use_breath_rules(bool wanted);
    /// Two people start with equal power, unless the second fighter's figures were set.
    void choose_opponent(Opponent wanted);
    /// The set-up of the next duel. Two people take turns to strike first.
    DuelSetup next_duel() const;
    const std::string& arena(const Content& content) const;
};

DuelSetup default_duel(const Strings& strings);

/// Party's duel, before anybody has joined: equal figures, by the Breath rules.
DuelSetup duel_for_two(const Strings& strings);

std::string cast_name(const Strings& strings, const std::string& character);

} // namespace breath
