#include "journey/duel/prospect.hpp"

#include <cstdlib>

#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

/// Shields are left to `prospect_of`, because damage wears them down with no event of their own.
bool outlives_round(const CombatEvent& event) {
    using enum CombatEvent::Kind;
    switch (event.kind) {
    case damage:
    case block:
    case shield:
    case shatter:
        return false;
    case spark:
    case echo:
    case times:
        return event.is_stored;
    case sleep:
    case wither:
        return true;
    default:
        return event.amount != 0;
    }
}

void add_lasting(std::vector<LastingEffect>& effects, const CombatEvent& event) {
    const auto same = std::ranges::find_if(effects, [&](const LastingEffect& effect) {
        return effect.kind == event.kind && effect.side == event.to && (effect.amount < 0) == (event.amount < 0);
    });
    if (same == effects.end() || event.kind == CombatEvent::Kind::sleep) {
        effects.push_back({event.kind, event.to, event.amount});
    } else if (event.kind == CombatEvent::Kind::times) {
        same->amount = std::max(same->amount, event.amount);
    } else {
        same->amount += event.amount;
    }
}

} // namespace

bool LastingEffect::helps(int some_side) const {
    using enum CombatEvent::Kind;
    const bool is_ill = amount < 0 || kind == damage || kind == burn || kind == hush || kind == sleep || kind == wither;
    return is_ill != (side == some_side);
}

Prospect prospect_of(const BreathDuel& duel, int number, int side) {
    Prospect prospect{.side = side, .result = forecast(duel, number)};
    const RoundResult& result = prospect.result;
    prospect.dealt = result.damage_to(1 - side);
    prospect.taken = result.damage_to(side);
    prospect.marked = duel.sides.at(duel.attacker()).kit().marked[number];
    for (const CombatEvent& event : result.events) {
        prospect.acting.at(event.from) |= event.is_from_item() ? slot_bit(event.slot) : 0;
        prospect.has_extra_harm |= event.kind == CombatEvent::Kind::damage && event.to == side &&
                                   event.cause != CombatEvent::Cause::table && event.amount > event.blocked;
        if (outlives_round(event)) {
            add_lasting(prospect.effects, event);
        }
    }
    for (const int each : {side, 1 - side}) {
        if (const int change = result.after().at(each).shield - duel.vitals.at(each).shield; change != 0) {
            prospect.effects.push_back({CombatEvent::Kind::shield, each, change});
        }
    }
    return prospect;
}

int opening_number(const BreathDuel& duel) {
    if (const std::optional<int> finishing = finishing_number(duel)) {
        return *finishing;
    }
    const auto danger = [&](int number) {
        const bool loses = duel.chooses_last() && outcome(duel, number).after.at(duel.chooser).energy == 0;
        return std::pair{loses, std::abs(steps_to(duel, number))};
    };
    return std::ranges::min(numbers_in_reach(duel), {}, danger);
}

} // namespace breath
