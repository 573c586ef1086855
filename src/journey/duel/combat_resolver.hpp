#pragma once

#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// Changes a copy of a duel's vitals within their limits, and records an event for each change. Once a side is beaten,
/// nothing more happens.
class CombatResolver {
public:
    /// If `events` is null it only updates the vitals, which is all that a search needs.
    CombatResolver(const BreathDuel& duel, std::vector<CombatEvent>* events)
        : duel_(duel), vitals_(duel.vitals), events_(events) {}

    const BothVitals& vitals() const { return vitals_; }
    const Vitals& of(int side) const { return vitals_[side]; }
    bool over() const { return vitals_[0].energy == 0 || vitals_[1].energy == 0; }

    /// Sets the cause of the changes that follow.
    void begin(CombatEvent::Cause cause, int from, int slot = 0, const RuleAction* action = nullptr) {
        cause_ = cause;
        from_ = from;
        slot_ = slot;
        action_ = action;
    }

    // The next four functions record no event. This one takes breath from the chooser.
    void pay(int breath) { vitals_[duel_.chooser].breath -= breath; }
    /// Also uses up the tailwind.
    void pay_for_blow(int breath);
    /// For the rest of the round, the side ignores this percentage of all damage.
    void toughen(int side, int percent);
    void set_counter(int side, int slot, int value);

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
    void count(int side, int slot, int amount);

private:
    /// Adds `delta` to a stat, clamps it to its limits, and records the actual change.
    void change_stat(CombatEvent::Kind kind, int side, int& stat, int delta, int low, int high);
    void record(CombatEvent::Kind kind, int side, int amount, int blocked = 0);

    const BreathDuel& duel_;
    BothVitals vitals_;
    std::vector<CombatEvent>* events_;
    CombatEvent::Cause cause_ = CombatEvent::Cause::table;
    int from_ = 0;
    int slot_ = 0;
    const RuleAction* action_ = nullptr;
    std::array<int, 2> ignored_percent_{};
};

} // namespace breath
