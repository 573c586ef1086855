#pragma once

#include <array>
#include <string_view>

#include "journey/content.hpp"
#include "journey/traits/bends.hpp"

namespace breath {

/// What boons and encounters grant until the level is left. Amounts of the same perk add up.
enum class Perk { satchel, discount, breath, shield, rerolls, hush, scorch, weaken, wound };
inline constexpr std::array<std::string_view, 9> perk_names{"satchel", "discount", "breath", "shield", "rerolls",
                                                            "hush",    "scorch",   "weaken", "wound"};

using Perks = Amounts<Perk, perk_names.size()>;

/// The total effect of some actions outside a duel. A run applies it, and a bot can evaluate it first.
struct RunChange {
    int energy = 0;
    int power = 0;
    int embers = 0;
    int oil = 0;
    bool reveals = false;
    Perks perks;

    // Percentages of every foe's stats. They apply for as long as their trait is held.
    int foe_energy = 100;
    int foe_power = 100;
    /// Steps of oil beyond the shortest path to the gate.
    int spare_oil = 0;
    Bends bends;

    void add(const Deal& deal, const LevelDef& level);
    /// Adds the trait's rules for that event.
    void add(const Trait& trait, RuleEvent event, const LevelDef& level);
};

/// Makes an action for a deal. `name` must be the name of an action part.
RuleAction level_action(std::string_view name, int amount);

/// The action's amount as the player gets it on that level: energy in points, the rest as written.
int amount_at(const RuleAction& action, const LevelDef& level);

RunChange change_of(const Deal& deal, const LevelDef& level);
RunChange change_of(const Trait& trait, RuleEvent event, const LevelDef& level);

} // namespace breath
