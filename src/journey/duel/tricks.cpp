#include "journey/duel/tricks.hpp"

#include <cstdlib>

#include "journey/duel/combat_resolver.hpp"

namespace breath {
namespace {

constexpr int hero = 0;
constexpr int foe = 1;

/// 84 and 48, 7 and 70. 100 has a digit too many, and stays.
int with_digits_swapped(int number) {
    return number == max_roll ? number : number % 10 * 10 + number / 10;
}

/// Foes want low numbers for the hero and high ones for themselves.
int better_for_foe(const BreathDuel& duel, int first, int second) {
    return duel.attacker() == hero ? std::min(first, second) : std::max(first, second);
}

} // namespace

int tricked_face(const BreathDuel& duel, int rolled) {
    if (duel.trick(TrickKind::swap_digits) != nullptr) {
        return better_for_foe(duel, rolled, with_digits_swapped(rolled));
    }
    if (duel.trick(TrickKind::mirror) != nullptr) {
        return better_for_foe(duel, rolled, max_roll - rolled);
    }
    if (const Trick* lure = duel.trick(TrickKind::lure)) {
        return std::clamp(lure->number, rolled - lure->amount, rolled + lure->amount);
    }
    return rolled;
}

std::optional<int> tricked_steps(const BreathDuel& duel, int number) {
    const int steps = std::abs(number - duel.face);
    if (!duel.tricking) {
        return steps;
    }
    const Trick& trick = duel.sides[foe].foe->trick;
    const bool barred = (trick.kind == TrickKind::leap && steps % trick.amount != 0) ||
                        (trick.kind == TrickKind::knot && better_for_foe(duel, number, duel.face) != number);
    if (barred) {
        return std::nullopt;
    }
    return trick.kind == TrickKind::stamp ? steps * trick.amount : steps;
}

std::optional<int> drowsiest_item(const BreathDuel& duel) {
    const Items& items = duel.sides[hero].items;
    std::optional<int> drowsiest;
    for (int slot = 0; slot < std::ssize(items); ++slot) {
        if (!duel.vitals[hero].sleeps(slot) && (!drowsiest || items[slot]->base < items[*drowsiest]->base)) {
            drowsiest = slot;
        }
    }
    return drowsiest;
}

bool trick_catches(const BreathDuel& duel, int number) {
    if (!duel.tricking) {
        return false;
    }
    const Trick& trick = duel.sides[foe].foe->trick;
    switch (trick.kind) {
    case TrickKind::steal:
    case TrickKind::sleep:
        return !is_multiple(trick.number, number);
    case TrickKind::charge:
        return !is_multiple(trick.number, number) && band_of(number) != Band::miss;
    case TrickKind::ignite:
        return number / 10 % 2 == 1;
    case TrickKind::swallow:
        return std::abs(number - duel.face) <= trick.amount;
    case TrickKind::howl:
        return number % 2 == 1;
    case TrickKind::lure:
        return std::abs(number - trick.number) <= lure_radius;
    case TrickKind::toll:
        return duel.vitals[hero].breath - blow_cost(duel, number).value_or(0) < trick.amount;
    case TrickKind::hide:
        return band_of(number) == Band::normal;
    default:
        return false;
    }
}

void finish_trick(const BreathDuel& duel, int number, CombatResolver& resolver) {
    if (duel.sides[foe].foe == nullptr) {
        return;
    }
    const Trick& trick = duel.sides[foe].foe->trick;
    const int strength = percent_of(resolver.of(foe).power, trick.percent);
    resolver.begin(CombatEvent::Cause::trick, foe);
    if (duel.trick(TrickKind::gild) != nullptr) {
        resolver.shield(foe, strength);
    } else if (duel.trick(TrickKind::dance) != nullptr && number != duel.face) {
        resolver.heal(foe, strength * std::abs(number - duel.face));
    } else if (trick_catches(duel, number)) {
        switch (trick.kind) {
        case TrickKind::steal:
            resolver.breath(hero, -trick.amount);
            break;
        case TrickKind::sleep:
            if (const std::optional<int> slot = drowsiest_item(duel)) {
                resolver.sleep(hero, *slot);
            }
            break;
        case TrickKind::howl:
            resolver.power(foe, strength);
            break;
        case TrickKind::ignite:
        case TrickKind::charge:
        case TrickKind::lure:
        case TrickKind::toll:
            resolver.damage(hero, strength);
            break;
        default:
            break;
        }
    }
}

bool trick_due(const BreathDuel& duel, int round) {
    if (round == duel.round || duel.sides[foe].foe == nullptr) {
        return duel.tricking;
    }
    const Trick& trick = duel.sides[foe].foe->trick;
    int earlier = 0;
    for (int between = duel.round + 1; between < round; ++between) {
        earlier += trick.falls_on(between) ? 1 : 0;
    }
    return trick.falls_on(round) && earlier >= duel.vitals[foe].hushed;
}

} // namespace breath
