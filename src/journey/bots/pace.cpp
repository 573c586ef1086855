#include "journey/bots/pace.hpp"

#include <cmath>

namespace breath {
namespace {

// Shares of power in one attack, fitted to simulated duels.
constexpr double table_share = 0.42;
constexpr double rival_share = 0.22;
constexpr double least_rival_share = 0.125;
constexpr double unknown_item_share = 0.12;
/// Breath makes an item fire about this many times as often as chance would.
constexpr double aim = 3;
/// What each item adds to the harm of the others, by firing with them and feeding them.
constexpr double synergy = 0.22;
/// Heals and guards often find nothing to mend.
constexpr double relief_use = 0.9;
/// The attacks that a burn or a change of power goes on to affect.
constexpr double lasting_attacks = 2;
/// The burn or the shield that there is to feed on, as a share of power.
constexpr double typical_stock = 0.12;
constexpr double usual_breath = 3;

/// In percentages of the owner's power.
double harm_of(const Item& item, double rival_powers) {
    switch (item.effect) {
    case Effect::strike:
    case Effect::drain:
    case Effect::hush:
        return item.amount;
    case Effect::burn:
    case Effect::empower:
        return lasting_attacks * item.amount;
    case Effect::thorns:
        return item.amount + item.bonus * rival_powers / 3;
    case Effect::flare:
    case Effect::bash:
        return item.amount + item.bonus * typical_stock;
    case Effect::chorus:
        return item.amount + item.bonus;
    case Effect::gale:
        return item.amount + item.bonus * usual_breath;
    default:
        return 0;
    }
}

double relief_of(const Item& item, double rival_powers) {
    if (item.effect == Effect::weaken) {
        return item.amount * lasting_attacks * rival_share * rival_powers;
    }
    return item.effect == Effect::guard || item.effect == Effect::heal || item.effect == Effect::drain ? item.amount
                                                                                                       : 0;
}

} // namespace

Pace pace_of(const Items& items, int unknown_items, int power, int rival_power) {
    const double own = std::max(power, 1);
    const double rival = std::max(rival_power, 1);
    const double together = 1 + synergy * static_cast<double>(std::ssize(items) + unknown_items - 1);
    Pace pace{own * (table_share + together * unknown_item_share * unknown_items), rival * rival_share};
    for (const Item* item : items) {
        const double firings = (item->fires_on == Turn::any ? 2 : 1) * aim / (item->base + aim);
        pace.dealt += together * firings * own * harm_of(*item, rival / own) / 100;
        pace.taken -= relief_use * firings * own * relief_of(*item, rival / own) / 100;
    }
    pace.taken = std::max(pace.taken, rival * least_rival_share);
    return pace;
}

double fury_by(const BreathRules& rules, double rounds_of_rage) {
    // Beyond a few attacks the guess says no more than that the duel must end soon.
    return std::pow(1 + rules.rage / 100.0, std::clamp(rounds_of_rage / 2, 0.0, 8.0));
}

} // namespace breath
