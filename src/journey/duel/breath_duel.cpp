#include "journey/duel/breath_duel.hpp"

#include <utility>

#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "journey/duel/rule_runner.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

void roll_die(BreathDuel& duel, Dice& dice) {
    duel.rolled = dice.roll();
    duel.face = face_after_roll(duel, duel.rolled);
}

/// The traits that are due in that round. Each hush stops one of them, and is used up.
SlotSet bring_into_play(const DuelSide& side, int round, int& hushes) {
    SlotSet in_play = 0;
    for (int index = 0; index < std::ssize(side.traits); ++index) {
        if (!side.traits[index]->is_due(round)) {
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

void begin_round(BreathDuel& duel, Dice& dice) {
    ++duel.round;
    const int attacker = duel.attacker();
    Vitals& vitals = duel.vitals.at(attacker);
    vitals.breath = std::min(vitals.breath + duel.rules->regain, duel.sides.at(attacker).max_breath);
    if (duel.rages(attacker)) {
        vitals.power = std::min(vitals.power + std::max(percent_of(vitals.power, duel.rules->rage), 1), max_power);
    }
    for (const int side : {0, 1}) {
        duel.in_play.at(side) = bring_into_play(duel.sides.at(side), duel.round, duel.vitals.at(side).hushed);
    }
    duel.chooser = duel.blows(1 - attacker) ? 1 - attacker : attacker;
    roll_die(duel, dice);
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
    if (!duel.winner()) {
        begin_round(duel, dice);
    }
    return result;
}

void use_ability(BreathDuel& duel, int index) {
    const AbilityResult result = forecast_ability(duel, index).value();
    duel.vitals = result.after;
    if (result.face != duel.face) {
        duel.rolled = duel.face = result.face;
    }
}

} // namespace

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

BreathDuel start_duel(const BreathRules& rules, std::array<DuelSide, 2> sides, const BothVitals& vitals, Dice& dice,
                      const KeptCounters& kept) {
    BreathDuel duel{.rules = &rules, .sides = std::move(sides), .vitals = vitals};
    for (const int index : {0, 1}) {
        require(vitals.at(index).energy > 0, "a fighter needs energy");
        DuelSide& side = duel.sides.at(index);
        side.full_energy = vitals.at(index).energy;
        side.initial_power = vitals.at(index).power;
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
        in_play = bring_into_play(duel.sides.at(side), next, hushes);
    }
    return in_play;
}

bool allows(const BreathDuel& duel, const DuelMove& move) {
    if (duel.winner()) {
        return false;
    }
    switch (move.kind) {
    case DuelMove::Kind::reroll:
        return duel.vitals.at(duel.chooser).rerolls > 0;
    case DuelMove::Kind::ability:
        return forecast_ability(duel, move.number).has_value();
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
        roll_die(duel, dice);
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
