#pragma once

#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// Changes a copy of a duel's vitals within their limits, and records an event for each change. Once a side is beaten,
/// only counters and embers still change.
class CombatResolver {
public:
    /// If `events` is null it only updates the vitals, which is all that a search needs.
    CombatResolver(const BreathDuel& duel, std::vector<CombatEvent>* events)
        : duel_(duel), vitals_(duel.vitals), events_(events) {}

    const BothVitals& vitals() const { return vitals_; }
    const Vitals& of(int side) const { return vitals_[side]; }
    const AttackSum& sum() const { return sum_; }
    bool over() const { return vitals_[0].energy == 0 || vitals_[1].energy == 0; }

    /// Sets the cause of the changes that follow.
    void begin(CombatEvent::Cause cause, int from, int slot = 0, const RuleAction* action = nullptr) {
        cause_ = cause;
        from_ = from;
        slot_ = slot;
        action_ = action;
    }

    // The next three functions record no event. This one takes breath from the chooser.
    void pay(int breath) { vitals_[duel_.chooser].breath -= breath; }
    /// Also uses up the tailwind.
    void pay_for_blow(int breath);
    void set_counter(int side, int slot, int value);

    /// Starts the sum of an attack on that number, with what is stored, its mark and its weight.
    void open_attack(int number);
    /// Adds Spark, Echo or a multiplier to the side's hit. With no hit to add to, it is stored if `stores`, or else
    /// lost.
    void boost(CombatEvent::Kind kind, int side, int amount, bool stores);
    /// The side stops this percentage of the round's hit.
    void block(int side, int percent);
    /// Puts the sum through the table, and deals what the defender does not stop. Returns the table's damage.
    std::int64_t land_attack(int number);

    void damage(int side, std::int64_t amount, int percent_stopped = 0);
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
    void ember(int side, int amount);
    void wither(int side, int number);

private:
    /// Adds `delta` to a stat, clamps it to its limits, and records the actual change.
    void change_stat(CombatEvent::Kind kind, int side, int& stat, int delta, int low, int high);
    void record(CombatEvent::Kind kind, int side, std::int64_t amount, std::int64_t blocked = 0,
                bool is_stored = false);

    const BreathDuel& duel_;
    BothVitals vitals_;
    std::vector<CombatEvent>* events_;
    CombatEvent::Cause cause_ = CombatEvent::Cause::table;
    int from_ = 0;
    int slot_ = 0;
    const RuleAction* action_ = nullptr;
    AttackSum sum_;
    bool is_hit_ = false;
    /// The percentage of the hit that blocks let through.
    int let_through_ = 100;
};

} // namespace breath
