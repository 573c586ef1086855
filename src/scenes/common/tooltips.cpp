#include "scenes/common/tooltips.hpp"

#include "base/text.hpp"
#include "journey/traits/parts.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/rule_writer.hpp"

namespace breath {
namespace {

std::string named_change_text(const Strings& say, std::string_view name, int amount) {
    const std::string key = std::string{"change."}.append(name);
    const std::string variant = key + (std::abs(amount) == 1 ? "_one" : amount == 100 ? "_all" : "");
    return say(say.has(variant) ? variant : key, {{"signed", with_sign(say, amount)}, {"amount", amount}});
}

} // namespace

Holder hero_holder(const Run& run) {
    Holder holder = run.duel ? duel_holder(*run.duel, 0) : Holder{.power = run.power};
    holder.level = &run.level();
    holder.counters.insert(run.counters.begin(), run.counters.end());
    return holder;
}

Holder duel_holder(const BreathDuel& duel, int side) {
    const DuelSide& fighter = duel.sides.at(side);
    Holder holder{duel.vitals.at(side).power, nullptr, fighter.foe != nullptr};
    for (const int slot : fighter.slots()) {
        if (const Trait& trait = fighter.trait_in(slot); trait.counts()) {
            holder.counters[trait.name_key] = duel.vitals.at(side).counters.at(slot);
        }
    }
    return holder;
}

Holder sample_holder(const Content& content, int power) {
    return {power, &content.main_mode().levels.front()};
}

std::string trait_name(const Strings& say, const Trait& trait) {
    return say(trait.name_key);
}

std::string trait_text(const Strings& say, const Trait& trait, const Holder& holder) {
    return RuleWriter{say, trait, holder}.text();
}

std::string trait_timing(const Strings& say, const Trait& trait) {
    constexpr std::size_t listed = 4;
    if (trait.beat.empty()) {
        return "";
    }
    std::vector<std::string> rounds;
    for (int round = 1; rounds.size() < listed; ++round) {
        if (trait.is_due(round, trait.phase)) {
            rounds.push_back(std::to_string(round));
        }
    }
    const std::string text = trait.beat.find('.') == std::string::npos
                                 ? say("timing.every_round")
                                 : say("timing.rounds", {{"rounds", joined(rounds, ", ")}});
    return capitalised(trait.phase == 0 ? text : say("timing.phase_" + std::to_string(trait.phase), {{"text", text}}));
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

std::string family_name(const Strings& say, const Family& family) {
    return say("family." + family.id + ".name");
}

std::string item_trigger(const Strings& say, const HeldItem& item) {
    std::string text = say("family." + item->family->id + ".fires", {{"base", item.base}});
    const Holder anyone;
    for (const Rule& rule : item->fires) {
        text = say("rule.also", {{"text", text}, {"condition", RuleWriter{say, item, anyone}.lead(rule)}});
    }
    return text;
}

std::string item_effect(const Strings& say, const HeldItem& item, const Holder& holder) {
    const std::string text = RuleWriter{say, item, holder}.text();
    const std::string note = "family." + item->family->id + ".note";
    return say.has(note) ? text + " " + say(note) : text;
}

std::string ability_label(const Strings& say, const Trait& trait, const Rule& rule, int counter) {
    const std::string key = std::string{"ability."}.append(rule.actions.front().part->name);
    return say.has(key) ? say(key, {{"counter", counter}}) : trait_name(say, trait);
}

std::string change_text(const Strings& say, const RuleAction& action, const Holder& holder) {
    return named_change_text(say, action.part->name,
                             holder.level != nullptr ? amount_at(action, *holder.level) : action.amount);
}

std::string deal_text(const Strings& say, const Deal& deal, const Holder& holder) {
    std::vector<std::string> parts;
    for (const RuleAction& action : deal) {
        parts.push_back(change_text(say, action, holder));
    }
    return joined(parts, ", ");
}

std::string perks_text(const Strings& say, const Perks& perks) {
    std::vector<std::string> parts;
    for (std::size_t perk = 0; perk < perk_names.size(); ++perk) {
        if (const int amount = perks.amounts.at(perk); amount != 0) {
            parts.push_back(named_change_text(say, perk_names.at(perk), amount));
        }
    }
    return joined(parts, ", ");
}

} // namespace breath
