#include "journey/duel/resolve.hpp"

#include <bit>

#include "journey/duel/combat_resolver.hpp"
#include "journey/duel/tricks.hpp"

namespace breath {
namespace {

/// What an item that fires can feed on.
struct Firing {
    int owner;
    int others;
    int table_damage;
};

/// A bit for each of the side's items that the number sets off.
unsigned items_fired(const BreathDuel& duel, int side, int number) {
    if (side == 0 && duel.trick(TrickKind::swallow) != nullptr && trick_catches(duel, number)) {
        return 0;
    }
    const Turn wrong_turn = side == duel.attacker() ? Turn::foe : Turn::own;
    const Items& items = duel.sides[side].items;
    unsigned fired = 0;
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
        if (items[slot]->fires_on != wrong_turn && is_multiple(items[slot]->base, number)) {
            fired |= 1U << slot;
        }
    }
    return fired & ~duel.vitals[side].asleep;
}

int fed_damage(const Item& item, const Firing& firing, const CombatResolver& resolver) {
    const Vitals& owner = resolver.of(firing.owner);
    switch (item.effect) {
    case Effect::thorns:
        return percent_of(firing.table_damage, item.bonus);
    case Effect::flare:
        return percent_of(resolver.of(1 - firing.owner).burn, item.bonus);
    case Effect::bash:
        return percent_of(owner.shield, item.bonus);
    case Effect::chorus:
        return firing.others * bonus_potency(item, owner.power);
    case Effect::gale:
        return owner.breath * bonus_potency(item, owner.power);
    default:
        return 0;
    }
}

void fire(const BreathDuel& duel, const Item& item, const Firing& firing, CombatResolver& resolver) {
    const int owner = firing.owner;
    const int rival = 1 - owner;
    const int amount = potency(item, resolver.of(owner).power);
    switch (item.effect) {
    case Effect::guard:
        return resolver.shield(owner, amount);
    case Effect::heal:
        return resolver.heal(owner, amount);
    case Effect::burn:
        return resolver.burn(rival, amount);
    case Effect::breath:
        return resolver.breath(owner, amount);
    case Effect::tailwind:
        return resolver.tailwind(owner, amount);
    case Effect::reroll:
        return resolver.reroll(owner, amount);
    case Effect::weaken:
        return resolver.power(rival, -percent_of(resolver.of(rival).power, amount));
    case Effect::empower:
        return resolver.power(owner, amount);
    case Effect::drain:
        resolver.damage(rival, amount);
        return resolver.heal(owner, amount);
    case Effect::hush:
        resolver.damage(rival, amount);
        if (duel.sides[rival].foe != nullptr) {
            resolver.hush(rival);
        }
        return;
    default:
        return resolver.damage(rival, amount + fed_damage(item, firing, resolver));
    }
}

void fire_items(const BreathDuel& duel, unsigned fired, const Firing& firing, CombatResolver& resolver) {
    const Items& items = duel.sides[firing.owner].items;
    for (const bool feeding : {false, true}) {
        for (unsigned left = fired; left != 0; left &= left - 1) {
            const int slot = std::countr_zero(left);
            if (feeds(items[slot]->effect) == feeding) {
                resolver.begin(CombatEvent::Cause::item, firing.owner, slot);
                fire(duel, *items[slot], firing, resolver);
            }
        }
    }
}

void shatter_gilding(const BreathDuel& duel, int combo, CombatResolver& resolver) {
    const Foe* foe = duel.sides[1].foe;
    if (foe != nullptr && foe->trick.kind == TrickKind::gild && combo >= foe->trick.amount &&
        resolver.of(1).shield > 0) {
        resolver.begin(CombatEvent::Cause::trick, 1);
        resolver.shatter(1);
    }
}

void gather_momentum(const BreathDuel& duel, Band band, CombatResolver& resolver) {
    if (const Gift* gift = duel.gift(0, GiftKind::momentum); gift != nullptr && band == Band::miss) {
        resolver.begin(CombatEvent::Cause::gift, 0);
        resolver.power(0, percent_of(resolver.of(0).power, gift->percent));
        resolver.breath(0, gift->amount);
    }
}

BothVitals settle(const BreathDuel& duel, int number, RoundResult* record) {
    const int attacker = duel.attacker();
    const Band band = band_of(number);
    const int table_damage = damage(band, duel.vitals[attacker].power);
    const std::array fired{items_fired(duel, 0, number), items_fired(duel, 1, number)};
    CombatResolver resolver{duel, after_blowing(duel, number), record != nullptr ? &record->lines : nullptr};
    if (const Trick* hide = duel.trick(TrickKind::hide); hide != nullptr && trick_catches(duel, number)) {
        resolver.toughen(hide->percent);
    }
    resolver.begin(CombatEvent::Cause::table, attacker);
    resolver.damage(1 - attacker, table_damage);
    if (record != nullptr) {
        record->table = {duel.round, attacker, number, band, table_damage, resolver.of(1 - attacker).energy};
        record->combo = {std::popcount(fired[0]), std::popcount(fired[1])};
    }
    gather_momentum(duel, band, resolver);
    shatter_gilding(duel, std::popcount(fired[0]), resolver);
    for (const int side : {attacker, 1 - attacker}) {
        fire_items(duel, fired[side], {side, std::popcount(fired[side]) - 1, table_damage}, resolver);
    }
    finish_trick(duel, number, resolver);
    if (resolver.of(attacker).burn > 0) {
        resolver.begin(CombatEvent::Cause::burn, 1 - attacker);
        resolver.damage(attacker, resolver.of(attacker).burn);
    }
    return resolver.vitals();
}

} // namespace

RoundResult forecast(const BreathDuel& duel, int number) {
    RoundResult resolution;
    settle(duel, number, &resolution);
    return resolution;
}

BothVitals outcome(const BreathDuel& duel, int number) {
    return settle(duel, number, nullptr);
}

BothVitals after_blowing(const BreathDuel& duel, int number) {
    BothVitals vitals = duel.vitals;
    vitals[duel.chooser].breath -= blow_cost(duel, number).value_or(0);
    vitals[duel.chooser].tailwind = 0;
    return vitals;
}

int potency(const Item& item, int power) {
    const bool plain = item.effect == Effect::breath || item.effect == Effect::tailwind ||
                       item.effect == Effect::reroll || item.effect == Effect::weaken;
    return plain ? item.amount : std::max(percent_of(power, item.amount), 1);
}

int bonus_potency(const Item& item, int power) {
    return std::max(percent_of(power, item.bonus), 1);
}

} // namespace breath
