#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "journey/duel/combat_event.hpp"
#include "journey/duel/numbers.hpp"
#include "rules/dice.hpp"

namespace breath {

/// The most rerolls, or hushed tricks, that can be saved up.
inline constexpr int max_charges = 9;

/// Stands for the digit of a round to come. Every digit parries about as many numbers.
inline constexpr int some_parry_digit = 3;

/// A creature's puzzle is three attacks by the hero, whose rolls are known from the start. No breath comes back.
inline constexpr int puzzle_rounds = 3;
using PuzzleRolls = std::array<int, puzzle_rounds>;

/// A duel by the Breath rules. Until it is over, the die has been rolled and it is the chooser's move.
struct BreathDuel {
    const BreathRules* rules = nullptr;
    std::array<DuelSide, 2> sides;
    BothVitals vitals;
    /// Whether a person's side can parry.
    bool has_parries = false;
    std::optional<PuzzleRolls> puzzle;

    int round = 0;
    /// A boss enters its second phase in the round after it is down to half its energy.
    int phase = 1;
    /// The number rolled, and the number shown after the `roll` rules and any earlier blow.
    int rolled = 0;
    int face = 0;
    /// How far a boss blew the die this round, and which way.
    int foe_steps = 0;
    /// In a round that can be parried, the last digit that does it.
    std::optional<int> parry_digit;
    int chooser = 0;
    /// The traits whose beat falls on this round, and that no hush has stopped.
    std::array<SlotSet, 2> in_play{};
    /// The hero has fled from a puzzle, or failed it.
    bool broken_off = false;

    int attacker_in(int some_round) const { return puzzle ? 0 : (some_round - 1) % 2; }
    int attacker() const { return attacker_in(round); }
    /// Whether the side is asked for moves. A Journey's foe is not: if it has breath, it blows as the die lands.
    bool chooses(int side) const { return sides[side].foe == nullptr; }
    bool chooses_last() const { return chooser == attacker() || !chooses(attacker()); }
    bool is_heavy(int some_round) const;
    /// Whether the defender parries the attack if it ends on that number.
    bool parries(int number) const;
    bool has_boss() const { return sides[1].foe != nullptr && sides[1].foe->boss; }
    /// The round in which rage begins.
    int patience() const { return std::max(rules->patience - sides[0].kit().bends[Bend::early_rage], 1); }
    bool raging() const { return round >= patience(); }
    /// Rage exists to prevent stalling, so it never helps a hero.
    bool rages(int side) const { return raging() && sides.at(side).hero == nullptr; }
    /// The least power that a side can be weakened to. It starts at half, and rage raises it too, so that no duel
    /// becomes safe to drag out.
    int least_power(int side) const;
    /// The breath that the side regains before each of its attacks.
    int regain(int side) const { return puzzle ? 0 : rules->regain + sides.at(side).kit().bends[Bend::regain]; }
    std::optional<int> winner() const;
    bool over() const { return broken_off || winner(); }
    /// The chooser's rules for the event `use`.
    std::span<const HeldRule> abilities() const { return sides.at(chooser).rules_on(RuleEvent::use); }
};

struct DuelMove {
    enum class Kind { blow, reroll, ability, flee };

    Kind kind = Kind::blow;
    /// For a blow, the number to move the die to; the current face means no blow. For an ability, its index.
    int number = 0;

    bool operator==(const DuelMove&) const = default;
};

/// The counters that carry over between duels, by their traits' `name_key`.
using KeptCounters = std::map<std::string, int>;

/// Sets each of the side's counters to its kept value, or else to its trait's initial value.
void set_counters(Vitals& vitals, const DuelSide& side, const KeptCounters& kept);

/// Starts a duel that has its rules, sides and vitals, and makes the first roll. `kept` holds side 0's counters.
BreathDuel start_duel(BreathDuel duel, Dice& dice, const KeptCounters& kept = {});

/// Predicts which of the side's traits will be in play in that round, which is the current one or a later one.
SlotSet in_play_at(const BreathDuel& duel, int side, int round);

bool allows(const BreathDuel& duel, const DuelMove& move);
/// Plays an allowed move. If that ends the round, returns what the round did, and rolls for the next.
std::optional<RoundResult> play(BreathDuel& duel, const DuelMove& move, Dice& dice);

} // namespace breath
