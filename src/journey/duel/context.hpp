#pragma once

#include <bit>

#include "journey/duel/breath_duel.hpp"
#include "journey/duel/combat_resolver.hpp"

namespace breath {

/// What a rule sees and changes while it runs.
struct DuelContext {
    /// The duel as it was when the event began. Conditions read this, so one rule cannot undo another's condition.
    const BreathDuel& duel;
    /// Null for the events that change no vitals: `roll`, `blow` and `rival_blow`.
    CombatResolver* resolver = nullptr;
    /// The number being evaluated. The rules of `roll` and `use` may change it.
    int number = 0;

    // The holder of the running rule.
    int side = 0;
    int slot = 0;

    // The results of the `blow` and `rival_blow` rules.
    int free_steps = 0;
    int step_cost = 1;
    bool barred = false;

    // The round so far.
    int breath_paid = 0;
    /// What the table made of the attack.
    std::int64_t hit = 0;
    std::array<bool, 2> items_stopped{};
    /// The items that fire.
    std::array<SlotSet, 2> fired{};
    /// Whether exactly one item would fire, before any joins in.
    std::array<bool, 2> lone{};

    const KitFacts& kit() const { return duel.sides[side].kit(); }
    int rival() const { return 1 - side; }
    /// The current vitals, including the effects of earlier rules.
    const Vitals& vitals(int of) const { return resolver != nullptr ? resolver->of(of) : duel.vitals[of]; }
    int counter() const { return vitals(side).counters[slot]; }
    int breath_left(int of) const { return duel.vitals[of].breath - (of == duel.chooser ? breath_paid : 0); }
    int combo(int of) const { return std::popcount(fired[of]); }
    bool has_fired() const { return (fired[side] & slot_bit(slot)) != 0; }
    /// The holder wants a high number on its own roll, and a low one on its rival's.
    int preferred(int first, int second) const {
        return duel.attacker() == side ? std::max(first, second) : std::min(first, second);
    }
};

} // namespace breath
