#pragma once

#include <array>

#include "journey/duel/reach.hpp"
#include "journey/run.hpp"

namespace breath {

/// What an attack would do if the die landed on one number and was left there.
struct NumberEntry {
    /// By the table, before any defence.
    std::int64_t damage = 0;
    AttackSum sum;
    /// The slots of the items that would fire.
    SlotSet fired = 0;
    bool marked = false;
};

/// What a fighter's items make of each of the 101 numbers, against a foe with no tricks.
struct NumberMap {
    HeldItems items;
    std::array<NumberEntry, track_length> numbers;
    std::int64_t typical_hit = 0;
};

/// The first round of a duel in which `side` attacks a foe that has no traits and cannot be beaten.
BreathDuel practice_duel(const BreathRules& rules, DuelSide side, const Vitals& own);
/// For the hero's next duel, with what the run holds now.
BreathDuel practice_duel(const Run& run);

/// For side 0's attack in a practice duel.
NumberMap number_map(BreathDuel practice);
/// For that side's next attack in a duel, with what it has stored and counted so far.
NumberMap number_map(const BreathDuel& duel, int side);
/// For the hero's next attack: in the duel under way, or else the first of the next.
NumberMap number_map(const Run& run);

} // namespace breath
