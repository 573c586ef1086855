#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "journey/duel/combat_event.hpp"
#include "rules/dice.hpp"

namespace breath {

/// The most rerolls, or hushed tricks, that can be saved up.
inline constexpr int max_charges = 9;
/// The most that a shield can hold.
inline constexpr int max_shield = 999'999;

/// Zero counts as a multiple of nothing.
constexpr bool is_multiple(int base, int number) {
    return number > 0 && number % base == 0;
}

/// A duel by the Breath rules. Until it has a winner, the die has been rolled and it is the chooser's move.
struct BreathDuel {
    const BreathRules* rules = nullptr;
    std::array<DuelSide, 2> sides;
    BothVitals vitals;
    int round = 0;
    /// The number rolled, and the number shown after the `roll` rules and any earlier blow.
    int rolled = 0;
    int face = 0;
    int chooser = 0;
    /// The traits whose beat falls on this round, and that no hush has stopped.
    std::array<SlotSet, 2> in_play{};

    int attacker() const { return (round - 1) % 2; }
    bool blows(int side) const { return sides.at(side).max_breath > 0; }
    bool chooses_last() const { return chooser == attacker() || !blows(attacker()); }
    bool raging() const { return round >= rules->patience; }
    /// Rage exists to prevent stalling, so it never helps a hero.
    bool rages(int side) const { return raging() && sides.at(side).hero == nullptr; }
    std::optional<int> winner() const;
    /// The chooser's rules for the event `use`.
    std::span<const HeldRule> abilities() const { return sides.at(chooser).rules_on(RuleEvent::use); }
};

struct DuelMove {
    enum class Kind { blow, reroll, ability };

    Kind kind = Kind::blow;
    /// For a blow, the number to move the die to; the current face means no blow. For an ability, its index.
    int number = 0;

    bool operator==(const DuelMove&) const = default;
};

/// The counters that carry over between duels, by their traits' `name_key`.
using KeptCounters = std::map<std::string, int>;

/// Sets each of the side's counters to its kept value, or else to its trait's initial value.
void set_counters(Vitals& vitals, const DuelSide& side, const KeptCounters& kept);

/// A Journey foe has `max_breath` 0. `kept` holds side 0's counters. The first roll is made at once.
BreathDuel start_duel(const BreathRules& rules, std::array<DuelSide, 2> sides, const BothVitals& vitals, Dice& dice,
                      const KeptCounters& kept = {});

/// Predicts which of the side's traits will be in play in that round, which is the current one or a later one.
SlotSet in_play_at(const BreathDuel& duel, int side, int round);

bool allows(const BreathDuel& duel, const DuelMove& move);
/// Plays an allowed move. If that ends the round, returns what the round did, and rolls for the next.
std::optional<RoundResult> play(BreathDuel& duel, const DuelMove& move, Dice& dice);

} // namespace breath
