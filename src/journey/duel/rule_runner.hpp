#pragma once

#include "journey/duel/context.hpp"

namespace breath {

/// Whether a rule of `context.side` runs now. Also sets `context.slot` to the rule's slot.
bool applies(DuelContext& context, const HeldRule& held);
/// Runs the actions of a rule that applies.
void run_actions(DuelContext& context, const HeldRule& held);
/// Runs each of the side's rules for that event, if it applies.
void run_rules(DuelContext& context, int side, RuleEvent event);

/// The numbers on which some rule might run when this round is settled.
NumberSet numbers_with_rules(const BreathDuel& duel);

/// The action's amount in points for a holder of that power, and what each unit of a counted `per` adds to it.
int base_amount(const RuleAction& action, int power);
int amount_per_unit(const RuleAction& action, int power);

} // namespace breath
