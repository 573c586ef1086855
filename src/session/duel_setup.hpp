#pragma once

#include <array>
#include <string>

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

struct DuelSetup {
    std::array<FighterSetup, 2> sides;
    Opponent opponent = Opponent::computer;
    /// Whether the two fighters' input devices are swapped.
    bool seats_swapped = false;
    bool breath_rules = false;
    /// The index of the land whose arena is used.
    int land = 0;
    /// The latest draft, for a duel by the Breath rules.
    Draft draft;

    /// Also resets any energy that the player has not set to those rules' default, as items make a duel shorter.
    void use_breath_rules(bool wanted);
    const std::string& arena(const Content& content) const;
};

DuelSetup default_duel(const Strings& strings);

/// The same fighters for two people, by the Breath rules. The keyboard stands in for the pads that are missing.
DuelSetup duel_for_two(DuelSetup duel, std::size_t pads);

std::string cast_name(const Strings& strings, const std::string& character);

} // namespace breath
