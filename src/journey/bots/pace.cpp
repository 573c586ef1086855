#include "journey/bots/pace.hpp"

#include <cmath>

namespace breath {
namespace {

// Fitted to simulated duels.
constexpr double min_taken_share = 0.125;
constexpr double min_dealt_share = 0.1;
constexpr double unknown_item_share = 0.12;
/// How much each item adds to the damage of the others, by firing with them.
constexpr double synergy = 0.22;
/// Heals and shields are often wasted.
constexpr double relief_use = 0.9;

} // namespace

Pace PaceShares::pace(int power, int rival_power, int unknown_items) const {
    const double own = std::max(power, 1);
    const double rival = std::max(rival_power, 1);
    const double together = 1 + synergy * (item_count + unknown_items - 1);
    return {own * (std::max(dealt, min_dealt_share) + together * unknown_item_share * unknown_items),
            std::max(rival * taken - own * relief_use * relief, rival * min_taken_share)};
}

double rage_factor(const BreathRules& rules, double rounds_of_rage) {
    // Capped at a few attacks. Beyond that, the estimate need only show that the duel must end soon.
    return std::pow(1 + rules.rage / 100.0, std::clamp(rounds_of_rage / 2, 0.0, 8.0));
}

} // namespace breath
