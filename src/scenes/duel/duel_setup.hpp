#pragma once

#include "rules/duel.hpp"

#include <array>

namespace breath {

class Strings;

/// Who rolls for the second fighter, and with what.
enum class Opponent { computer, one_keyboard, pad_and_keyboard, two_pads };

inline constexpr std::array opponent_ids{"computer", "one_keyboard", "pad_and_keyboard", "two_pads"};

struct Contender {
    Fighter fighter;
    /// An index into `fighter_looks`.
    int look = 0;
};

struct DuelSetup {
    std::array<Contender, 2> sides;
    Opponent opponent = Opponent::computer;
};

DuelSetup usual_duel(const Strings& strings);

/// The name that the cast gives to a look.
std::string cast_name(const Strings& strings, int look);

} // namespace breath
