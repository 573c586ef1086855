#include "journey/duel/combat_resolver.hpp"

#include <utility>

namespace breath {
namespace {

int capped_boost(std::int64_t amount) {
    return static_cast<int>(std::min<std::int64_t>(amount, max_boost));
}

} // namespace

void CombatResolver::pay_for_blow(int breath) {
    pay(breath);
    vitals_[duel_.chooser].tailwind = 0;
}

void CombatResolver::set_counter(int side, int slot, int value) {
    vitals_[side].counters[slot] = static_cast<std::int16_t>(std::clamp(value, 0, max_counter));
}

void CombatResolver::open_attack(int number) {
    using enum CombatEvent::Kind;
    const int attacker = duel_.attacker();
    sum_ = {vitals_[attacker].power};
    is_hit_ = band_of(number) != Band::miss;
    if (!is_hit_) {
        return;
    }
    if (const Boost stored = std::exchange(vitals_[attacker].stored, {}); stored != Boost{}) {
        begin(CombatEvent::Cause::stored, attacker);
        boost(spark, attacker, stored.spark, false);
        boost(echo, attacker, stored.echo, false);
        boost(times, attacker, stored.times, false);
    }
    if (duel_.sides[attacker].kit().marked[number]) {
        begin(CombatEvent::Cause::mark, attacker);
        boost(times, attacker, duel_.rules->mark, false);
    }
    if (duel_.is_heavy(duel_.round)) {
        begin(CombatEvent::Cause::heavy, attacker);
        boost(times, attacker, duel_.rules->heavy, false);
    }
}

void CombatResolver::boost(CombatEvent::Kind kind, int side, int amount, bool stores) {
    const bool joins = is_hit_ && side == duel_.attacker();
    if ((!joins && !stores) || amount <= (kind == CombatEvent::Kind::times ? 1 : 0)) {
        return;
    }
    Boost& target = joins ? sum_.boost : vitals_[side].stored;
    if (kind == CombatEvent::Kind::times) {
        // Stored multipliers do not stack, or waiting would always beat attacking.
        target.times = joins ? capped_boost(std::int64_t{target.times} * amount) : std::max(target.times, amount);
    } else {
        int& figure = kind == CombatEvent::Kind::spark ? target.spark : target.echo;
        figure = capped_boost(std::int64_t{figure} + amount);
    }
    record(kind, side, amount, 0, !joins);
}

void CombatResolver::block(int side, int percent) {
    if (is_hit_ && side != duel_.attacker()) {
        let_through_ = percent_of(let_through_, 100 - std::min(percent, 100));
        record(CombatEvent::Kind::block, side, percent);
    }
}

std::int64_t CombatResolver::land_attack(int number) {
    const std::int64_t dealt = attack_damage(band_of(number), sum_.attack_power());
    const int through = duel_.parries(number) ? percent_of(let_through_, 100 - duel_.rules->parry) : let_through_;
    begin(CombatEvent::Cause::table, duel_.attacker());
    damage(1 - duel_.attacker(), dealt, 100 - through);
    return dealt;
}

void CombatResolver::damage(int side, std::int64_t amount, int percent_stopped) {
    // A round always has the table's event, even if something before it has ended the duel.
    if (over() && cause_ != CombatEvent::Cause::table) {
        return;
    }
    Vitals& target = vitals_[side];
    const std::int64_t through = over() ? 0 : amount * (100 - percent_stopped) / 100;
    const auto shielded = static_cast<int>(std::min<std::int64_t>(through, target.shield));
    target.shield -= shielded;
    target.energy = static_cast<int>(std::max<std::int64_t>(target.energy - (through - shielded), 0));
    record(CombatEvent::Kind::damage, side, amount, amount - through + shielded);
}

void CombatResolver::heal(int side, int amount) {
    change_stat(CombatEvent::Kind::heal, side, vitals_[side].energy, amount, 0, duel_.sides[side].full_energy);
}

void CombatResolver::shield(int side, int amount) {
    change_stat(CombatEvent::Kind::shield, side, vitals_[side].shield, amount, 0, max_points);
}

void CombatResolver::shatter(int side) {
    change_stat(CombatEvent::Kind::shatter, side, vitals_[side].shield, -max_points, 0, max_points);
}

void CombatResolver::burn(int side, int amount) {
    change_stat(CombatEvent::Kind::burn, side, vitals_[side].burn, amount, 0, max_points);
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
    change_stat(CombatEvent::Kind::power, side, vitals_[side].power, amount, duel_.least_power(side), max_power);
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
    const int before = vitals_[side].counters[slot];
    set_counter(side, slot, before + amount);
    if (vitals_[side].counters[slot] != before) {
        record(CombatEvent::Kind::count, side, vitals_[side].counters[slot] - before);
    }
}

void CombatResolver::ember(int side, int amount) {
    const int change = std::min(amount, max_embers - vitals_[side].embers);
    vitals_[side].embers += change;
    record(CombatEvent::Kind::ember, side, change);
}

void CombatResolver::wither(int side, int number) {
    const int bit = 1 << (number / 10);
    if (!over() && (vitals_[side].withered & bit) == 0) {
        vitals_[side].withered |= bit;
        record(CombatEvent::Kind::wither, side, number - number % 10);
    }
}

void CombatResolver::change_stat(CombatEvent::Kind kind, int side, int& stat, int delta, int low, int high) {
    if (!over()) {
        const int change = std::clamp(stat + delta, low, high) - stat;
        stat += change;
        record(kind, side, change);
    }
}

void CombatResolver::record(CombatEvent::Kind kind, int side, std::int64_t amount, std::int64_t blocked,
                            bool is_stored) {
    if (events_ != nullptr) {
        events_->push_back({cause_, kind, from_, side, slot_, action_, amount, blocked, is_stored, sum_, vitals_});
    }
}

} // namespace breath
