#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "journey/content.hpp"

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
};

/// What stays the same about a fighter during a duel.
struct DuelSide {
    Items items;
    /// Its other traits: gifts, tricks, the boon and so on.
    Traits traits;
    /// The limit for healing.
    int full_energy = 0;
    int initial_power = 0;
    /// 0 for a Journey foe, which never blows.
    int max_breath = 0;
    const Hero* hero = nullptr;
    const Foe* foe = nullptr;
    /// Indexed by event. Shared, so that a duel is cheap to copy.
    std::shared_ptr<const std::array<std::vector<HeldRule>, rule_event_names.size()>> rules;

    /// Fills `rules`. Call it after changing `items` or `traits`.
    void index_rules();
    /// In the order in which they run.
    std::span<const HeldRule> rules_on(RuleEvent event) const { return (*rules)[static_cast<std::size_t>(event)]; }

    const Trait& trait_in(int slot) const {
        return is_item_slot(slot) ? *items.at(slot) : *traits.at(slot - max_carried);
    }
    /// The slots that hold a trait.
    std::vector<int> slots() const;
    /// Whether it has any trait that a hush could stop.
    bool has_beat() const;
};

} // namespace breath
