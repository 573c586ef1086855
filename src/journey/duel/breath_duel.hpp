#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "journey/content.hpp"
#include "rules/dice.hpp"
#include "rules/duel.hpp"

namespace breath {

/// The most rerolls, or hushed tricks, that can be saved up.
inline constexpr int most_charges = 9;
/// The most that a shield can hold.
inline constexpr int most_shield = 999'999;
/// How near to her number a lure drowns the hero.
inline constexpr int lure_radius = 3;

/// Whether an item of that base fires on that number.
constexpr bool is_multiple(int base, int number) {
    return number > 0 && number % base == 0;
}

/// What changes about a fighter during a duel.
struct Vitals {
    int energy = 0;
    int power = 0;
    int shield = 0;
    /// Lost at the end of each of its own attacks.
    int burn = 0;
    int breath = 0;
    /// Free steps on its next blow.
    int tailwind = 0;
    int rerolls = 0;
    /// How many of its coming tricks will fail.
    int hushed = 0;
    /// A bit for each item.
    unsigned asleep = 0;

    bool sleeps(std::size_t slot) const { return (asleep >> slot & 1U) != 0; }
    bool operator==(const Vitals&) const = default;
};
using BothVitals = std::array<Vitals, 2>;

/// What stays the same.
struct DuelSide {
    Items items;
    /// Healing stops here.
    int full_energy = 0;
    int first_power = 0;
    /// 0 for a foe of the Journey, who never blows.
    int most_breath = 0;
    const Hero* hero = nullptr;
    const Foe* foe = nullptr;
};

/// A duel by the Breath rules. Until it has a winner, the die lies on the track and waits for the chooser.
/// Only side 0 can have a gift, and only side 1 a trick.
struct BreathDuel {
    const BreathRules* rules = nullptr;
    std::array<DuelSide, 2> sides;
    BothVitals vitals;
    int round = 0;
    /// Where the die landed, and where it lies after the trick and any earlier blow.
    int rolled = 0;
    int face = 0;
    int chooser = 0;
    /// Whether the trick is in play this round.
    bool tricking = false;
    /// The number that a hero with a pocket has put by.
    int pocket = 0;

    int attacker() const { return (round - 1) % 2; }
    bool blows(int side) const { return sides.at(side).most_breath > 0; }
    bool has_last_word() const { return chooser == attacker() || !blows(attacker()); }
    bool raging() const { return round >= rules->patience; }
    /// Rage is against stalling, so it never helps a hero.
    bool rages(int side) const { return raging() && sides.at(side).hero == nullptr; }
    std::optional<int> winner() const;
    /// The trick, if it is in play and of that kind.
    const Trick* trick(TrickKind kind) const;
    const Gift* gift(int side, GiftKind kind) const;
};

/// One thing that a round did, in the order in which it is shown.
struct CombatEvent {
    enum class Cause { table, item, trick, gift, burn };
    enum class Kind { damage, heal, shield, burn, breath, tailwind, reroll, power, hush, sleep, shatter };

    Cause cause = Cause::table;
    Kind kind = Kind::damage;
    /// The side that did it, and the side that it changed.
    int from = 0;
    int to = 0;
    /// For an item that fired, its index among the items of `from`.
    int slot = 0;
    /// For sleep, the index of the item.
    int amount = 0;
    /// The part of the damage that a shield or a hide took.
    int blocked = 0;
    BothVitals after;
};

/// Whether two lines come from one firing of an item, or one play of a trick or a gift.
inline bool same_cause(const CombatEvent& a, const CombatEvent& b) {
    return a.cause == b.cause && a.from == b.from && a.slot == b.slot;
}

struct RoundResult {
    Round table;
    std::vector<CombatEvent> lines;
    /// How many items each side fired.
    std::array<int, 2> combo{};

    const BothVitals& after() const { return lines.back().after; }
};

struct DuelMove {
    enum class Kind { blow, reroll, pocket };

    Kind kind = Kind::blow;
    /// Where a blow leaves the die. Its own face is no blow at all.
    int number = 0;
};

/// The foe of the Journey has `most_breath` 0. The first roll is made at once.
BreathDuel start_duel(const BreathRules& rules, std::array<DuelSide, 2> sides, const BothVitals& vitals, Dice& dice);

/// The steps that cost the chooser nothing this round.
int free_steps(const BreathDuel& duel);
/// The breath that it takes the chooser to bring the die there; nothing if it is out of reach.
std::optional<int> blow_cost(const BreathDuel& duel, int number);
/// The numbers that have a cost, in rising order. The face is always one.
std::vector<int> numbers_in_reach(const BreathDuel& duel);

bool allows(const BreathDuel& duel, const DuelMove& move);
/// Plays an allowed move. If that ends the round, returns what the round did, and rolls for the next.
std::optional<RoundResult> play(BreathDuel& duel, const DuelMove& move, Dice& dice);

constexpr int percent_of(int value, int percent) {
    return static_cast<int>(std::int64_t{value} * percent / 100);
}

} // namespace breath
