#pragma once

#include "journey/duel/context.hpp"
#include "journey/traits/parts.hpp"

namespace breath {

/// Whether a rule of `context.side` runs now. Also sets `context.slot` to the rule's slot.
bool applies(DuelContext& context, const HeldRule& held);
/// Runs the actions of a rule that applies.
void run_actions(DuelContext& context, const HeldRule& held);
/// Runs each of the side's rules for that event, if it applies.
void run_rules(DuelContext& context, int side, RuleEvent event);

/// What the units of amounts stand for.
struct Scale {
    int rank = 1;
    int power = 0;
    int energy = 0;
    std::int64_t hit = 0;
};

/// An amount of an action in a duel, in points.
int in_points(int amount, Unit unit, const Scale& scale);

} // namespace breath
