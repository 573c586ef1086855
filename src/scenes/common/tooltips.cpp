#include "scenes/common/tooltips.hpp"

#include <numeric>

#include "base/text.hpp"
#include "journey/deals.hpp"
#include "journey/duel/resolve.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {

std::string item_name(const Strings& say, const Item& item) {
    return say("item." + item.id);
}

std::string item_trigger(const Strings& say, const Item& item) {
    return say("trigger." + name_of(item.fires_on, turn_names), {{"base", item.base}});
}

std::string item_effect(const Strings& say, const Item& item, int power) {
    return say("effect." + name_of(item.effect, effect_names),
               {{"amount", potency(item, power)}, {"each", bonus_potency(item, power)}, {"percent", item.bonus}});
}

std::string knack_name(const Strings& say, const std::string& character) {
    return say("cast." + character + ".knack");
}

std::string gift_effect(const Strings& say, const Gift& gift) {
    return say("gift." + name_of(gift.kind, gift_names),
               {{"amount", gift.amount}, {"number", gift.number}, {"percent", gift.percent}});
}

std::string trick_effect(const Strings& say, const Trick& trick, int power) {
    return say("trick." + name_of(trick.kind, trick_names), {{"amount", trick.amount},
                                                             {"number", trick.number},
                                                             {"percent", trick.percent},
                                                             {"strength", percent_of(power, trick.percent)},
                                                             {"low", trick.number - lure_radius},
                                                             {"high", trick.number + lure_radius}});
}

std::string trick_timing(const Strings& say, const Trick& trick) {
    constexpr std::size_t listed = 4;
    std::vector<std::string> rounds;
    for (int round = 1; rounds.size() < listed; ++round) {
        if (trick.falls_on(round)) {
            rounds.push_back(std::to_string(round));
        }
    }
    return say("bout.trick_rounds", {{"rounds", joined(rounds, ", ")}});
}

std::string change_text(const Strings& say, const Change& change, const LevelDef& step, int power) {
    const int amount = worth_at(change, step);
    return say("change." + name_of(change.stat, stat_names),
               {{"signed", with_sign(say, amount)}, {"amount", amount}, {"points", percent_of(power, amount)}});
}

std::string deal_text(const Strings& say, const Deal& deal, const LevelDef& step, int power) {
    std::vector<std::string> parts;
    parts.reserve(deal.size());
    for (const Change& change : deal) {
        parts.push_back(change_text(say, change, step, power));
    }
    return joined(parts, ", ");
}

std::string with_sign(const Strings& say, int number) {
    return std::string{number < 0 ? "−" : number > 0 ? "+" : ""}.append(grouped(say, std::abs(number)));
}

} // namespace breath
