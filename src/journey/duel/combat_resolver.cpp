#include "journey/duel/combat_resolver.hpp"

namespace breath {

void CombatResolver::pay_for_blow(int breath) {
    pay(breath);
    vitals_[duel_.chooser].tailwind = 0;
}

void CombatResolver::toughen(int side, int percent) {
    ignored_percent_[side] = std::min(ignored_percent_[side] + percent, 100);
}

void CombatResolver::set_counter(int side, int slot, int value) {
    vitals_[side].counters[slot] = static_cast<std::int16_t>(std::clamp(value, 0, max_counter));
}

void CombatResolver::damage(int side, int amount) {
    if (over()) {
        return;
    }
    Vitals& target = vitals_[side];
    const int ignored = percent_of(amount, ignored_percent_[side]);
    const int shielded = std::min(amount - ignored, target.shield);
    target.shield -= shielded;
    target.energy = std::max(target.energy - (amount - ignored - shielded), 0);
    record(CombatEvent::Kind::damage, side, amount, ignored + shielded);
}

void CombatResolver::heal(int side, int amount) {
    change_stat(CombatEvent::Kind::heal, side, vitals_[side].energy, amount, 0, duel_.sides[side].full_energy);
}

void CombatResolver::shield(int side, int amount) {
    change_stat(CombatEvent::Kind::shield, side, vitals_[side].shield, amount, 0, max_shield);
}

void CombatResolver::shatter(int side) {
    change_stat(CombatEvent::Kind::shatter, side, vitals_[side].shield, -max_shield, 0, max_shield);
}

void CombatResolver::burn(int side, int amount) {
    change_stat(CombatEvent::Kind::burn, side, vitals_[side].burn, amount, 0, max_power);
}

void CombatResolver::breath(int side, int amount) {
    change_stat(CombatEvent::Kind::breath, side, vitals_[side].breath, amount, 0, duel_.sides[side].max_breath);
}

void CombatResolver::tailwind(int side, int amount) {
    change_stat(CombatEvent::Kind::tailwind, side, vitals_[side].tailwind, amount, 0, max_roll);
}

void CombatResolver::reroll(int side, int amount) {
    change_stat(CombatEvent::Kind::reroll, side, vitals_[side].rerolls, amount, 0, max_charges);
}

void CombatResolver::power(int side, int amount) {
    // Power never drops below half its starting value, so that no duel becomes safe to drag out.
    const int min_power = (duel_.sides[side].initial_power + 1) / 2;
    change_stat(CombatEvent::Kind::power, side, vitals_[side].power, amount, min_power, max_power);
}

void CombatResolver::hush(int side) {
    change_stat(CombatEvent::Kind::hush, side, vitals_[side].hushed, 1, 0, max_charges);
}

void CombatResolver::sleep(int side, int slot) {
    if (!over()) {
        vitals_[side].asleep |= slot_bit(slot);
        record(CombatEvent::Kind::sleep, side, slot);
    }
}

void CombatResolver::count(int side, int slot, int amount) {
    if (!over()) {
        const int before = vitals_[side].counters[slot];
        set_counter(side, slot, before + amount);
        record(CombatEvent::Kind::count, side, vitals_[side].counters[slot] - before);
    }
}

void CombatResolver::change_stat(CombatEvent::Kind kind, int side, int& stat, int delta, int low, int high) {
    if (!over()) {
        const int change = std::clamp(stat + delta, low, high) - stat;
        stat += change;
        record(kind, side, change);
    }
}

void CombatResolver::record(CombatEvent::Kind kind, int side, int amount, int blocked) {
    if (events_ != nullptr) {
        events_->push_back({cause_, kind, from_, side, slot_, action_, amount, blocked, vitals_});
    }
}

} // namespace breath
