#pragma once

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// For a duel between two players. Items make one shorter.
constexpr int usual_energy(bool breath_rules) {
    return breath_rules ? 180 : 100;
}

/// Two players take turns at a shared row of items, before a duel by the Breath rules.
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

Draft deal_draft(const Content& content, Random& dealer);

/// Both sides blow, and hold only items.
BreathDuel start_draft_duel(const Draft& draft, const Fighter& first, const Fighter& second, Dice& dice);

} // namespace breath
