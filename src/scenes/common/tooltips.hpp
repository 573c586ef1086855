#pragma once

#include <span>
#include <string>

#include "base/strings.hpp"
#include "journey/run.hpp"

namespace breath {

// Tooltips are built from the strings of a rule's parts. Their numbers come from the rules' own functions.

/// The fighter for whom a tooltip's numbers are computed.
struct Holder {
    int power = 0;
    /// Sets the size of gains of energy outside a duel.
    const LevelDef* level = nullptr;
    /// A foe's trick is explained to the hero, and everything else to its holder.
    bool is_foe = false;
    /// What its traits have counted so far.
    KeptCounters counters;
};

/// The run's hero, with the current power and level.
Holder hero_holder(const Run& run);
/// A holder for use outside a run. It uses the first level.
Holder sample_holder(const Content& content, int power);
/// A fighter in a duel that is under way.
Holder duel_holder(const BreathDuel& duel, int side);
inline Holder foe_holder(int power) {
    return {.power = power, .is_foe = true};
}

std::string trait_name(const Strings& say, const Trait& trait);
/// A sentence for each rule.
std::string trait_text(const Strings& say, const Trait& trait, const Holder& holder);
/// The first rounds in which the trait is active, and from when. Empty if it has no `beat`.
std::string trait_timing(const Strings& say, const Trait& trait);

struct TraitTooltip {
    std::string name;
    std::string text;
    std::string timing;

    std::string text_with_timing() const { return timing.empty() ? text : text + " " + timing; }
};
TraitTooltip trait_tooltip(const Strings& say, const Trait& trait, const Holder& holder);
/// For a card with room for one gift or trick. Several take turns by the clock, each named as "Howl (1/2)".
TraitTooltip rotating_tooltip(const Strings& say, const Traits& traits, const Holder& holder, double seconds);

std::string family_name(const Strings& say, const Family& family);
/// When it fires, as in "Multiples of 7, and primes".
std::string item_trigger(const Strings& say, const HeldItem& item);
/// What it does when it fires, at its rank.
std::string item_effect(const Strings& say, const HeldItem& item, const Holder& holder);

/// The prompt's label for a rule that the `use` event triggers.
std::string ability_label(const Strings& say, const Trait& trait, const Rule& rule, int counter);

std::string change_text(const Strings& say, const RuleAction& action, const Holder& holder);
std::string deal_text(const Strings& say, const Deal& deal, const Holder& holder);
/// Empty if there are none.
std::string perks_text(const Strings& say, const Perks& perks);

} // namespace breath
