#pragma once

#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// Changes the vitals of a round within their limits, and writes a line for each change.
/// Once a side is beaten, nothing more happens.
class CombatResolver {
public:
    /// Without `lines` it keeps only the vitals, which is all that a search needs.
    CombatResolver(const BreathDuel& duel, const BothVitals& vitals, std::vector<CombatEvent>* lines)
        : duel_(duel), vitals_(vitals), lines_(lines) {}

    const BothVitals& vitals() const { return vitals_; }
    const Vitals& of(int side) const { return vitals_[side]; }
    bool over() const { return vitals_[0].energy == 0 || vitals_[1].energy == 0; }

    /// Names the cause of the changes that follow.
    void begin(CombatEvent::Cause cause, int from, int slot = 0);
    /// For the rest of the round, side 1 shrugs off this percentage of all damage.
    void toughen(int percent) { shrugged_percent_ = percent; }

    void damage(int side, int amount);
    void heal(int side, int amount);
    void shield(int side, int amount);
    void shatter(int side);
    void burn(int side, int amount);
    void breath(int side, int amount);
    void tailwind(int side, int amount);
    void reroll(int side, int amount);
    void power(int side, int amount);
    void hush(int side);
    void sleep(int side, int slot);

private:
    /// Moves one figure towards `wanted`, as far as its limits allow.
    void shift(CombatEvent::Kind kind, int side, int& figure, int wanted, int low, int high);
    void write(CombatEvent::Kind kind, int side, int amount, int blocked = 0);

    const BreathDuel& duel_;
    BothVitals vitals_;
    std::vector<CombatEvent>* lines_;
    CombatEvent::Cause cause_ = CombatEvent::Cause::table;
    int from_ = 0;
    int slot_ = 0;
    int shrugged_percent_ = 0;
};

} // namespace breath
