#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "journey/content.hpp"
#include "journey/duel/attack_sum.hpp"
#include "journey/traits/bends.hpp"

namespace breath {

/// A side's traits are numbered by slot: its items from 0, and its other traits from `max_carried`.
inline constexpr int slot_count = 32;
using SlotSet = std::uint32_t;

constexpr SlotSet slot_bit(int slot) {
    return SlotSet{1} << static_cast<unsigned>(slot);
}
inline constexpr SlotSet item_slots = slot_bit(max_carried) - 1;
constexpr bool is_item_slot(int slot) {
    return slot < max_carried;
}

/// The limit on a fighter's energy, shield and burn.
inline constexpr int max_points = 999'999'999;
inline constexpr int max_embers = 9'999;

/// What changes about a fighter during a duel.
struct Vitals {
    int energy = 0;
    int power = 0;
    int shield = 0;
    /// Energy lost at the end of each of its own attacks.
    int burn = 0;
    int breath = 0;
    /// Free steps on its next blow.
    int tailwind = 0;
    int rerolls = 0;
    /// How many of its coming tricks will fail.
    int hushed = 0;
    /// It joins the next hit.
    Boost stored;
    /// A hero's embers.
    int embers = 0;
    /// A bit for each ten of the track that has withered for this fighter.
    int withered = 0;
    SlotSet asleep = 0;
    /// By slot.
    std::array<std::int16_t, slot_count> counters{};

    bool sleeps(int slot) const { return (asleep & slot_bit(slot)) != 0; }
    bool operator==(const Vitals&) const = default;
};
using BothVitals = std::array<Vitals, 2>;

struct HeldRule {
    const Rule* rule = nullptr;
    int slot = 0;
    /// It runs only in the rounds in which its trait is in play.
    bool on_beat = false;
    /// The numbers that pass its conditions on the number and on what its holder carries.
    NumberSet numbers;
};

/// What follows from the things that a fighter carries.
struct KitFacts {
    Bends bends;
    /// The numbers that count as marked.
    NumberSet marked;
    int item_count = 0;
    int family_count = 0;
    // By item slot.
    /// The numbers that count as multiples of its base.
    std::array<NumberSet, max_carried> multiples;
    /// How many other items of its family are carried.
    std::array<int, max_carried> kin{};
    /// What multiplies its Spark and Echo.
    std::array<int, max_carried> ranks{};
    /// The numbers on which it always fires, on its holder's roll and on the rival's.
    std::array<std::array<NumberSet, max_carried>, 2> fires_on;

    /// How many of the bases divide the number.
    int bases_of(int number) const;
};

/// What stays the same about a fighter during a duel.
struct DuelSide {
    HeldItems items;
    /// Its other traits: gifts, charms, tricks, the boon and so on.
    Traits traits;
    NumberSet marks;
    /// The limit for healing.
    int full_energy = 0;
    int initial_power = 0;
    int max_breath = 0;
    /// As `Foe::heavy`. Empty if it makes no heavy attacks.
    std::string_view heavy;
    const Hero* hero = nullptr;
    const Foe* foe = nullptr;

    struct Index {
        KitFacts kit;
        /// By event. Under `trigger` are only the rules that `KitFacts::fires_on` cannot stand for.
        std::array<std::vector<HeldRule>, rule_event_names.size()> rules;
    };
    /// Shared, so that a duel is cheap to copy.
    std::shared_ptr<const Index> index;

    /// Fills `index`. Call it after changing `items`, `traits` or `marks`.
    void index_rules();
    const KitFacts& kit() const { return index->kit; }
    /// In the order in which they run.
    std::span<const HeldRule> rules_on(RuleEvent event) const { return index->rules[static_cast<std::size_t>(event)]; }

    const Trait& trait_in(int slot) const {
        return is_item_slot(slot) ? *items.at(slot) : *traits.at(slot - max_carried);
    }
    /// The slots that hold a trait.
    std::vector<int> slots() const;
    /// Whether it has any trait that a hush could stop.
    bool has_beat() const;
};

} // namespace breath
