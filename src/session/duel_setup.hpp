#pragma once

#include <array>
#include <string>

#include "journey/duel/draft.hpp"
#include "rules/duel.hpp"

namespace breath {

class Strings;

/// Who rolls for the second fighter, and with what.
enum class Opponent { computer, one_keyboard, pad_and_keyboard, two_pads, any_device };
/// Those that Duel mode offers.
inline constexpr std::array opponent_ids{"computer", "one_keyboard", "pad_and_keyboard", "two_pads"};

struct FighterSetup {
    Fighter fighter;
    /// The id of a hero or a foe, which names the atlas and the strings under `cast`.
    std::string character;
    /// Whether the player gave the energy, even if it is the usual one.
    bool energy_given = false;
};

struct DuelSetup {
    std::array<FighterSetup, 2> sides;
    Opponent opponent = Opponent::computer;
    /// The first fighter holds what the second usually does, and the other way round.
    bool seats_swapped = false;
    bool breath_rules = false;
    /// The index of the land whose arena it is fought in.
    int land = 0;
    /// The latest, for a duel by the Breath rules.
    Draft draft;

    /// Items make a duel shorter, so an energy that the player has not given follows the rules.
    void use_breath_rules(bool wanted);
    const std::string& arena(const Content& content) const;
};

DuelSetup usual_duel(const Strings& strings);

/// The same fighters for two people, by the Breath rules. The keyboard stands in for the pads that are missing.
DuelSetup duel_for_two(DuelSetup duel, std::size_t pads);

std::string cast_name(const Strings& strings, const std::string& character);

} // namespace breath
