#include "journey/duel/breath_duel.hpp"

#include <utility>

#include "journey/duel/foe_breath.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "journey/duel/rule_runner.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

void land_die(BreathDuel& duel, int rolled) {
    duel.rolled = rolled;
    duel.face = face_after_roll(duel, rolled);
    let_foe_blow(duel);
}

/// The traits that are due in that round. Each hush stops one of them, and is used up.
SlotSet bring_into_play(const DuelSide& side, int round, int phase, int& hushes) {
    SlotSet in_play = 0;
    for (int index = 0; index < std::ssize(side.traits); ++index) {
        if (!side.traits[index]->is_due(round, phase)) {
            continue;
        }
        if (hushes > 0) {
            --hushes;
        } else {
            in_play |= slot_bit(max_carried + index);
        }
    }
    return in_play;
}

int enraged(int power, const BreathRules& rules) {
    return std::min(power + std::max(percent_of(power, rules.rage), 1), max_power);
}

void begin_round(BreathDuel& duel, Dice& dice) {
    ++duel.round;
    const int attacker = duel.attacker();
    Vitals& vitals = duel.vitals.at(attacker);
    vitals.breath = std::min(vitals.breath + duel.regain(attacker), duel.sides.at(attacker).max_breath);
    if (duel.rages(attacker)) {
        vitals.power = enraged(vitals.power, *duel.rules);
    }
    if (duel.has_boss() && duel.vitals[1].energy <= duel.sides[1].full_energy / 2) {
        duel.phase = 2;
    }
    for (const int side : {0, 1}) {
        duel.in_play.at(side) =
            bring_into_play(duel.sides.at(side), duel.round, duel.phase, duel.vitals.at(side).hushed);
    }
    duel.chooser = duel.chooses(1 - attacker) ? 1 - attacker : attacker;
    const bool is_sure =
        duel.has_boss() && duel.is_heavy(duel.round) && duel.sides.at(1 - attacker).kit().bends.has(Bend::sure_heavies);
    // The digit uses up no roll, so that given rolls fall as they are listed.
    duel.parry_digit = duel.has_parries && duel.chooses(1 - attacker) && !is_sure
                           ? std::optional{Random{dice.state() + duel.round}.between(0, 9)}
                           : std::nullopt;
    land_die(duel, duel.puzzle ? duel.puzzle->at(duel.round - 1) : dice.roll());
}

std::optional<RoundResult> blow(BreathDuel& duel, int number, Dice& dice) {
    if (!duel.chooses_last()) {
        duel.vitals = after_blowing(duel, number);
        duel.face = number;
        duel.chooser = duel.attacker();
        return std::nullopt;
    }
    RoundResult result = forecast(duel, number);
    duel.vitals = result.after();
    duel.face = number;
    duel.broken_off = duel.puzzle && duel.round == puzzle_rounds && !duel.winner();
    if (!duel.over()) {
        begin_round(duel, dice);
    }
    return result;
}

void use_ability(BreathDuel& duel, int index) {
    const AbilityResult result = forecast_ability(duel, index).value();
    duel.vitals = result.after;
    if (result.face != duel.face) {
        duel.rolled = duel.face = result.face;
        duel.foe_steps = 0;
    }
}

} // namespace

int BreathDuel::least_power(int side) const {
    int power = (sides.at(side).initial_power + 1) / 2;
    for (int raged = patience(); rages(side) && raged <= round && power < max_power; ++raged) {
        power = attacker_in(raged) == side ? enraged(power, *rules) : power;
    }
    return power;
}

bool BreathDuel::is_heavy(int some_round) const {
    const std::string_view heavy = sides[attacker_in(some_round)].heavy;
    return !heavy.empty() && heavy[static_cast<std::size_t>((some_round - 1) / 2) % heavy.size()] == 'x';
}

bool BreathDuel::parries(int number) const {
    if (!parry_digit || band_of(number) == Band::miss) {
        return false;
    }
    const int period = sides[1 - attacker()].kit().bends.has(Bend::second_parry) ? 5 : 10;
    return number % period == *parry_digit % period;
}

std::optional<int> BreathDuel::winner() const {
    if (vitals[0].energy > 0 && vitals[1].energy > 0) {
        return std::nullopt;
    }
    return vitals[0].energy > 0 ? 0 : 1;
}

void set_counters(Vitals& vitals, const DuelSide& side, const KeptCounters& kept) {
    for (const int slot : side.slots()) {
        const Trait& trait = side.trait_in(slot);
        const auto found = trait.keeps_counter ? kept.find(trait.name_key) : kept.end();
        vitals.counters.at(slot) = static_cast<std::int16_t>(found != kept.end() ? found->second : trait.counter);
    }
}

BreathDuel start_duel(BreathDuel duel, Dice& dice, const KeptCounters& kept) {
    for (const int index : {0, 1}) {
        require(duel.vitals.at(index).energy > 0, "a fighter needs energy");
        DuelSide& side = duel.sides.at(index);
        side.full_energy = duel.vitals.at(index).energy;
        side.initial_power = duel.vitals.at(index).power;
        side.index_rules();
        set_counters(duel.vitals.at(index), side, index == 0 ? kept : KeptCounters{});
    }
    CombatResolver resolver{duel, nullptr};
    DuelContext context{duel, &resolver};
    run_rules(context, 0, RuleEvent::duel_start);
    run_rules(context, 1, RuleEvent::duel_start);
    duel.vitals = resolver.vitals();
    begin_round(duel, dice);
    return duel;
}

SlotSet in_play_at(const BreathDuel& duel, int side, int round) {
    SlotSet in_play = duel.in_play.at(side);
    int hushes = duel.vitals.at(side).hushed;
    for (int next = duel.round + 1; next <= round; ++next) {
        in_play = bring_into_play(duel.sides.at(side), next, duel.phase, hushes);
    }
    return in_play;
}

bool allows(const BreathDuel& duel, const DuelMove& move) {
    if (duel.over()) {
        return false;
    }
    switch (move.kind) {
    case DuelMove::Kind::reroll:
        return duel.vitals.at(duel.chooser).rerolls > 0;
    case DuelMove::Kind::ability:
        return forecast_ability(duel, move.number).has_value();
    case DuelMove::Kind::flee:
        return duel.puzzle.has_value();
    case DuelMove::Kind::blow:
        break;
    }
    return blow_cost(duel, move.number).has_value();
}

std::optional<RoundResult> play(BreathDuel& duel, const DuelMove& move, Dice& dice) {
    require(allows(duel, move), "that move is not open");
    switch (move.kind) {
    case DuelMove::Kind::reroll:
        --duel.vitals.at(duel.chooser).rerolls;
        land_die(duel, dice.roll());
        return std::nullopt;
    case DuelMove::Kind::flee:
        duel.broken_off = true;
        return std::nullopt;
    case DuelMove::Kind::ability:
        use_ability(duel, move.number);
        return std::nullopt;
    case DuelMove::Kind::blow:
        break;
    }
    return blow(duel, move.number, dice);
}

} // namespace breath
