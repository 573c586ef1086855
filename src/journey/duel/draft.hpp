#pragma once

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// The starting energy in a match. It is higher under the Breath rules, since items shorten a duel.
constexpr int default_energy(bool breath_rules) {
    return breath_rules ? 400 : 100;
}

/// Before a match by the Breath rules, the two players take turns to pick from a shared row of items.
struct Draft {
    const BreathRules* rules = nullptr;
    /// An item that has been taken leaves a null.
    Items row;
    std::array<Items, 2> hands;

    bool done() const { return picks() == 2 * rules->draft_picks; }
    /// Side 1 picks first, since side 0 strikes first. After that, each picks twice in a row.
    int picker() const { return (picks() + 1) / 2 % 2 == 0 ? 1 : 0; }
    int picks() const { return static_cast<int>(hands[0].size() + hands[1].size()); }
    void take(int index);
};

/// A match has no embers and no marks, and its items must be understood at a glance.
bool suits_draft(const Item& item);

Draft deal_draft(const Content& content, Random& dealer);

/// Both sides can blow, and hold only items.
BreathDuel start_draft_duel(const Draft& draft, const Fighter& first, const Fighter& second, Dice& dice);

} // namespace breath
