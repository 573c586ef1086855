#pragma once

#include <optional>
#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// A change that outlives its round. Spark, Echo and multipliers are those that get stored.
struct LastingEffect {
    CombatEvent::Kind kind = CombatEvent::Kind::damage;
    /// The side that it changes.
    int side = 0;
    /// As in a `CombatEvent`.
    std::int64_t amount = 0;

    bool helps(int some_side) const;
};

/// All that would follow if the die ended on one number, as one side sees it.
struct Prospect {
    int side = 0;
    RoundResult result;
    /// The damage that gets through to its rival, and to itself.
    std::int64_t dealt = 0;
    std::int64_t taken = 0;
    /// Something besides the rival's attack hurts it.
    bool has_extra_harm = false;
    bool marked = false;
    std::vector<LastingEffect> effects;
    /// On each side, the items that fire and change something.
    std::array<SlotSet, 2> acting{};

    int number() const { return result.table.roll; }
    bool attacks() const { return result.table.attacker == side; }
    bool wins() const { return result.after().at(1 - side).energy == 0; }
    bool loses() const { return result.after().at(side).energy == 0; }
};

/// For a number in the chooser's reach.
Prospect prospect_of(const BreathDuel& duel, int number, int side);

/// Where a person starts to choose: on a number that wins the duel, or else on the nearest that does not lose it.
int opening_number(const BreathDuel& duel);

} // namespace breath
