#pragma once

#include <string_view>
#include <vector>

#include "journey/traits/trait.hpp"

// The parts that rules are made of. Each file NAME.cpp in parts/ defines `void add_NAME(Parts&)`, and the build calls
// them all. docs/content.md says what else a new part needs.

namespace breath {

struct DuelContext;
struct KitFacts;
struct RunChange;

/// A set of `RuleEvent`s.
using EventSet = unsigned;

template <typename... Event>
constexpr EventSet event_set(Event... events) {
    return ((1U << static_cast<unsigned>(events)) | ...);
}

namespace events {
/// The events that run once the round's number is final.
inline constexpr EventSet settling =
    event_set(RuleEvent::before_hit, RuleEvent::trigger, RuleEvent::fire, RuleEvent::after_hit, RuleEvent::round_end);
/// The events that run once it is known which items fire.
inline constexpr EventSet firing = event_set(RuleEvent::fire, RuleEvent::after_hit, RuleEvent::round_end);
/// The events in which the fighters' vitals can change.
inline constexpr EventSet combat =
    event_set(RuleEvent::duel_start, RuleEvent::use, RuleEvent::after_hit, RuleEvent::fire, RuleEvent::round_end);
/// The events in which the die shows a number.
inline constexpr EventSet rounds =
    settling | event_set(RuleEvent::roll, RuleEvent::blow, RuleEvent::rival_blow, RuleEvent::use);
} // namespace events

/// The values that content may give a parameter. A part without the parameter leaves this empty.
struct Range {
    int low = 0;
    int high = 0;

    bool empty() const { return high == 0; }
};

/// A part's second parameter, such as the `to` of `{ from = 47, to = 53 }`.
struct SecondParameter {
    std::string_view name;
    Range range;
};

/// Its tooltip is the string condition.NAME.
struct ConditionPart {
    std::string_view name;
    EventSet events = events::rounds;
    Range amount;
    SecondParameter second;
    IdeaSet ideas = 0;
    /// It says something of the number, so its tooltip completes "the die ends on".
    bool is_about_number = false;
    // Exactly one of these is set. The first runs at load, the second at a duel's start, and the third in each round.
    bool (*of_number)(int number, const RuleCondition& condition) = nullptr;
    NumberSet (*of_kit)(const KitFacts& kit, int slot, const RuleCondition& condition) = nullptr;
    bool (*of_duel)(const DuelContext& context, const RuleCondition& condition) = nullptr;
};

/// A count that an action can grow by. Its tooltip is the string quantity.NAME.
struct QuantityPart {
    std::string_view name;
    EventSet events = events::firing;
    IdeaSet ideas = 0;
    int (*of_duel)(const DuelContext& context) = nullptr;
};

/// What an action's amount is measured in.
enum class Unit {
    plain,
    /// Multiplied by the item's rank.
    ranked,
    /// Of the holder's power, of the energy that it began the duel with, and of the round's hit.
    percent_of_power,
    percent_of_energy,
    percent_of_hit,
    percent_of_price,
};

/// Its tooltip is the string action.NAME in a duel, and change.NAME outside one.
struct ActionPart {
    std::string_view name;
    EventSet events = events::combat;
    Range amount;
    Unit unit = Unit::plain;
    SecondParameter second;
    /// The name of its glyphs, its burst effect and its sound.
    std::string_view icon;
    IdeaSet ideas = 0;
    /// It changes the trait's counter, which is then shown.
    bool counts = false;
    // Exactly one of these is set. The amount passed to it is in points, with any `per` added.
    void (*in_duel)(DuelContext& context, int amount, const RuleAction& action) = nullptr;
    void (*in_run)(RunChange& change, int amount) = nullptr;
};

/// Two parts may share a name if they share no event.
struct Parts {
    std::vector<ConditionPart> conditions;
    std::vector<QuantityPart> quantities;
    std::vector<ActionPart> actions;
};

const Parts& all_parts();

/// Null if no part of that name can run on that event.
template <typename Part>
const Part* find_part(const std::vector<Part>& parts, std::string_view name, RuleEvent event) {
    for (const Part& part : parts) {
        if (part.name == name && (part.events & event_set(event)) != 0) {
            return &part;
        }
    }
    return nullptr;
}

} // namespace breath
