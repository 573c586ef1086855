#pragma once

#include <array>
#include <vector>

#include "journey/duel/duel_side.hpp"
#include "rules/duel.hpp"

namespace breath {

/// One change that a round or an ability made.
struct CombatEvent {
    enum class Cause { table, trait, burn };
    enum class Kind { damage, heal, shield, burn, breath, tailwind, reroll, power, hush, sleep, shatter, count };

    Cause cause = Cause::table;
    Kind kind = Kind::damage;
    /// The side that caused it, and the side that it changed.
    int from = 0;
    int to = 0;
    /// For a trait: its slot on the side `from`, and the action that ran.
    int slot = 0;
    const RuleAction* action = nullptr;
    /// For sleep, the slot of the item.
    int amount = 0;
    /// The part of the damage that was absorbed by a shield or by `toughen`.
    int blocked = 0;
    BothVitals after;

    bool is_from_item() const { return cause == Cause::trait && is_item_slot(slot); }
};

/// Whether two events come from one trait.
inline bool same_cause(const CombatEvent& a, const CombatEvent& b) {
    return a.cause == b.cause && a.from == b.from && a.slot == b.slot;
}

struct RoundResult {
    Round table;
    /// In the order in which they are shown. The table's damage is first.
    std::vector<CombatEvent> events;
    /// How many items each side fired.
    std::array<int, 2> combo{};
    /// A trick of the chooser's rival whose conditions this number meets, or null.
    const Trait* caught_by = nullptr;

    const BothVitals& after() const { return events.back().after; }
};

struct AbilityResult {
    int face = 0;
    BothVitals after;
    std::vector<CombatEvent> events;
};

} // namespace breath
