#pragma once

#include <array>
#include <bitset>
#include <string>
#include <string_view>
#include <vector>

#include "journey/idea.hpp"
#include "rules/dice.hpp"

namespace breath {

struct ActionPart;
struct ConditionPart;
struct QuantityPart;

/// When a rule runs. docs/content.md describes each event.
enum class RuleEvent {
    // Outside a duel.
    always,
    level,
    tally,
    rest,
    // In a duel, in the order in which they happen.
    duel_start,
    roll,
    blow,
    rival_blow,
    use,
    before_hit,
    fire,
    after_hit,
    round_end,
    /// Decides whether an item fires. Content writes such a rule under `fires`, not with `on`.
    trigger,
};
inline constexpr std::array<std::string_view, 14> rule_event_names{
    "always",     "level", "tally",      "rest", "duel_start", "roll",      "blow",
    "rival_blow", "use",   "before_hit", "fire", "after_hit",  "round_end", "trigger"};

constexpr bool is_duel_event(RuleEvent event) {
    return event >= RuleEvent::duel_start;
}

/// Whose roll a rule runs on, from its holder's point of view.
enum class Turn { own, foe, any };
inline constexpr std::array<std::string_view, 3> turn_names{"own", "foe", "any"};

/// A set of the die's numbers.
using NumberSet = std::bitset<max_roll + 1>;

struct RuleCondition {
    const ConditionPart* part = nullptr;
    int amount = 0;
    int second = 0;
    /// It is listed under `unless`.
    bool negated = false;
};

struct RuleAction {
    const ActionPart* part = nullptr;
    int amount = 0;
    int second = 0;
    /// If set, the amount grows by `plus` for each unit of this quantity.
    const QuantityPart* per = nullptr;
    int plus = 0;

    std::string_view icon() const;
};

struct Rule {
    RuleEvent on = RuleEvent::fire;
    Turn roll = Turn::any;
    /// It ignores its trait's beat.
    bool any_round = false;
    /// An ability's cost in breath.
    int cost = 0;
    std::vector<RuleCondition> conditions;
    std::vector<RuleAction> actions;

    // The rest is computed once by `compile`, because the bots test rules millions of times. These are the numbers that
    // pass every condition on the number.
    NumberSet numbers;
    /// Whether some condition depends on what its holder carries, and whether one depends on the state of the duel.
    bool reads_kit = false;
    bool reads_duel = false;
    /// What a player must know to understand it.
    IdeaSet ideas = 0;

    void compile();
};

inline constexpr int max_counter = 9'999;

/// Rules that are held together, with a counter that they share. An item, a charm, a trick, a gift, a boon, a
/// difficulty and a mode are each a trait.
struct Trait {
    std::string id;
    /// The string key of its name. It is unique, so saves use it too.
    std::string name_key;
    std::vector<Rule> rules;
    /// A repeating pattern with one character per round: 'x' where its rules run. If empty, they run in every round.
    std::string beat;
    /// If not 0, its beat runs only in that phase of a boss.
    int phase = 0;
    /// What the counter starts at, and whether it carries over from one duel to the next.
    int counter = 0;
    bool keeps_counter = false;

    // How it is shown.
    std::string icon;
    std::string sound;
    /// The marker drawn on the numbers where it would affect the rival.
    std::string mark;
    /// Its animation plays before the rival chooses a number.
    bool announced = false;

    bool is_due(int round, int in_phase = 1) const {
        return !beat.empty() && (phase == 0 || phase == in_phase) &&
               beat[static_cast<std::size_t>(round - 1) % beat.size()] == 'x';
    }
    /// What a player must know to understand it.
    IdeaSet ideas() const;
    /// Whether some action changes its counter by an amount that players should see.
    bool counts() const;
};

} // namespace breath
