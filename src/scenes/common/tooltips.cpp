#include "scenes/common/tooltips.hpp"

#include "base/text.hpp"
#include "journey/duel/rule_runner.hpp"
#include "journey/traits/parts.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {
namespace {

/// Joins phrases two at a time by a string with {first} and {second}.
std::string chained(const Strings& say, std::string_view key, const std::vector<std::string>& phrases) {
    std::string text;
    for (const std::string& phrase : phrases) {
        text = text.empty() ? phrase : say(key, {{"first", text}, {"second", phrase}});
    }
    return text;
}

std::string as_sentence(const Strings& say, const std::string& phrase) {
    const std::u32string characters = decode_utf8(phrase);
    const std::u32string_view all = characters;
    return say("rule.sentence", {{"text", upper_case(encode_utf8(all.substr(0, 1))) + encode_utf8(all.substr(1))}});
}

std::string named_change_text(const Strings& say, std::string_view name, int amount, int power) {
    return say(std::string{"change."}.append(name),
               {{"signed", with_sign(say, amount)}, {"amount", amount}, {"points", percent_of(power, amount)}});
}

/// Describes one trait's rules in text.
class RuleWriter {
public:
    RuleWriter(const Strings& say, const Trait& trait, const Holder& holder)
        : say_(say), trait_(trait), holder_(holder) {}

    /// What the rule does, and on what conditions.
    std::string body(const Rule& rule, bool with_conditions = true) const {
        std::vector<std::string> phrases;
        phrases.reserve(rule.actions.size());
        for (const RuleAction& action : rule.actions) {
            phrases.push_back(action.part->in_run != nullptr ? change_text(say_, action, holder_)
                                                             : action_phrase(action));
        }
        std::string text = !is_duel_event(rule.on) ? joined(phrases, ", ") : chained(say_, "rule.then", phrases);
        if (const std::string when = conditions(rule, false); with_conditions && !when.empty()) {
            text = say_("rule.when", {{"conditions", when}, {"text", text}});
        }
        if (const std::string unless = conditions(rule, true); !unless.empty()) {
            text = say_("rule.unless", {{"conditions", unless}, {"text", text}});
        }
        return text;
    }

    /// The rule's body and its trigger, as a full sentence.
    std::string sentence(const Rule& rule) const {
        std::string text = body(rule);
        if (const std::string key = "event." + name_of(rule.on, rule_event_names); say_.has(key)) {
            text = say_(key, {{"text", text}, {"cost", rule.cost}});
        }
        if (rule.roll != Turn::any) {
            text =
                say_((rule.roll == Turn::own) != holder_.is_foe ? "rule.own_roll" : "rule.foe_roll", {{"text", text}});
        }
        return as_sentence(say_,
                           rule.any_round && !trait_.beat.empty() ? say_("rule.any_round", {{"text", text}}) : text);
    }

    /// A sentence for each rule, starting at index `first`.
    std::vector<std::string> sentences(std::size_t first = 0) const {
        std::vector<std::string> all;
        for (const Rule& rule : std::span{trait_.rules}.subspan(first)) {
            all.push_back(sentence(rule));
        }
        return all;
    }

private:
    std::string part_text(std::string key, std::string_view name, const std::vector<Argument>& arguments) const {
        key.append(name);
        return say_(holder_.is_foe && say_.has(key + "_foe") ? key + "_foe" : key, arguments);
    }

    std::string action_phrase(const RuleAction& action) const {
        const auto phrase = [&](int amount, int percent) {
            return part_text(
                "action.", action.part->name,
                {{"amount", amount}, {"percent", percent}, {"second", action.second}, {"counter", trait_.counter}});
        };
        std::string text = phrase(base_amount(action, holder_.power), action.amount);
        if (action.per == nullptr) {
            return text;
        }
        std::string bonus = part_text("quantity.", action.per->name, {{"percent", action.plus}});
        const int each = amount_per_unit(action, holder_.power);
        if (action.amount == 0) {
            return say_("rule.each", {{"text", phrase(each, action.plus)}, {"unit", bonus}});
        }
        if (action.per->is_count) {
            bonus = say_("rule.each", {{"text", each}, {"unit", bonus}});
        }
        return say_("rule.plus", {{"text", text}, {"bonus", bonus}});
    }

    /// All of those under `when` must hold, and any one of those under `unless` is enough.
    std::string conditions(const Rule& rule, bool negated) const {
        const std::string_view joiner = negated ? "rule.either" : "rule.all";
        std::vector<std::string> numbers;
        std::vector<std::string> clauses;
        for (const RuleCondition& condition : rule.conditions) {
            if (condition.negated == negated) {
                (condition.part->of_number != nullptr ? numbers : clauses)
                    .push_back(part_text("condition.", condition.part->name,
                                         {{"amount", condition.amount}, {"second", condition.second}}));
            }
        }
        if (!numbers.empty()) {
            clauses.insert(clauses.begin(), say_("rule.number", {{"numbers", chained(say_, joiner, numbers)}}));
        }
        return chained(say_, joiner, clauses);
    }

    const Strings& say_;
    const Trait& trait_;
    const Holder& holder_;
};

/// The condition that an item's trigger line names: its first rule's only `when`, if that is on the number.
const RuleCondition* trigger_of(const Item& item) {
    const Rule& rule = item.rules.front();
    const bool is_plain =
        rule.on == RuleEvent::fire && std::ranges::count(rule.conditions, false, &RuleCondition::negated) == 1;
    // The reader lists `when` before `unless`.
    return is_plain && rule.conditions.front().part->of_number != nullptr ? &rule.conditions.front() : nullptr;
}

} // namespace

Holder hero_holder(const Run& run) {
    return {run.duel ? run.duel->vitals[0].power : run.power, &run.level()};
}

Holder sample_holder(const Content& content, int power) {
    return {power, &content.main_mode().levels.front()};
}

std::string trait_name(const Strings& say, const Trait& trait) {
    return say(trait.name_key);
}

std::string trait_text(const Strings& say, const Trait& trait, const Holder& holder) {
    return joined(RuleWriter{say, trait, holder}.sentences(), " ");
}

std::string trait_timing(const Strings& say, const Trait& trait) {
    constexpr std::size_t listed = 4;
    if (trait.beat.empty()) {
        return "";
    }
    std::vector<std::string> rounds;
    for (int round = 1; rounds.size() < listed; ++round) {
        if (trait.is_due(round)) {
            rounds.push_back(std::to_string(round));
        }
    }
    return say("bout.trick_rounds", {{"rounds", joined(rounds, ", ")}});
}

TraitTooltip trait_tooltip(const Strings& say, const Trait& trait, const Holder& holder) {
    return {trait_name(say, trait), trait_text(say, trait, holder), trait_timing(say, trait)};
}

TraitTooltip rotating_tooltip(const Strings& say, const Traits& traits, const Holder& holder, double seconds) {
    constexpr double seconds_each = 5;
    if (traits.empty()) {
        return {};
    }
    const std::size_t index = static_cast<std::size_t>(seconds / seconds_each) % traits.size();
    TraitTooltip tooltip = trait_tooltip(say, *traits[index], holder);
    if (traits.size() > 1) {
        tooltip.name = say("rule.one_of", {{"name", tooltip.name}, {"number", index + 1}, {"count", traits.size()}});
    }
    return tooltip;
}

std::string item_trigger(const Strings& say, const Item& item) {
    const RuleCondition* trigger = trigger_of(item);
    if (trigger == nullptr) {
        return "";
    }
    const std::string numbers = say(std::string{"numbers."}.append(trigger->part->name),
                                    {{"amount", trigger->amount}, {"second", trigger->second}});
    return say("trigger.with_numbers",
               {{"roll", say("trigger." + name_of(item.rules.front().roll, turn_names))}, {"numbers", numbers}});
}

std::string item_effect(const Strings& say, const Item& item, const Holder& holder) {
    if (trigger_of(item) == nullptr) {
        return trait_text(say, item, holder);
    }
    const RuleWriter writer{say, item, holder};
    std::vector<std::string> sentences = writer.sentences(1);
    sentences.insert(sentences.begin(), as_sentence(say, writer.body(item.rules.front(), false)));
    return joined(sentences, " ");
}

std::string short_boon_text(const Strings& say, const Trait& boon, const Holder& holder) {
    const bool is_plain = boon.rules.size() == 1 && boon.rules.front().on == RuleEvent::level;
    return is_plain ? deal_text(say, boon.rules.front().actions, holder) : trait_text(say, boon, holder);
}

std::string ability_label(const Strings& say, const Trait& trait, const Rule& rule, int counter) {
    const std::string key = std::string{"ability."}.append(rule.actions.front().part->name);
    return say.has(key) ? say(key, {{"counter", counter}}) : trait_name(say, trait);
}

std::string change_text(const Strings& say, const RuleAction& action, const Holder& holder) {
    return named_change_text(say, action.part->name, amount_at(action, *holder.level), holder.power);
}

std::string deal_text(const Strings& say, const Deal& deal, const Holder& holder) {
    std::vector<std::string> parts;
    for (const RuleAction& action : deal) {
        parts.push_back(change_text(say, action, holder));
    }
    return joined(parts, ", ");
}

std::string perks_text(const Strings& say, const Perks& perks, int power) {
    std::vector<std::string> parts;
    for (std::size_t perk = 0; perk < perk_names.size(); ++perk) {
        if (const int amount = perks.amounts.at(perk); amount != 0) {
            parts.push_back(named_change_text(say, perk_names.at(perk), amount, power));
        }
    }
    return joined(parts, ", ");
}

} // namespace breath
