#include "journey/duel/breath_duel.hpp"

#include <cstdlib>
#include <utility>

#include "journey/duel/resolve.hpp"
#include "journey/duel/tricks.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

void cast_die(BreathDuel& duel, Dice& dice) {
    duel.rolled = dice.roll();
    duel.face = tricked_face(duel, duel.rolled);
}

void begin_round(BreathDuel& duel, Dice& dice) {
    ++duel.round;
    const int attacker = duel.attacker();
    Vitals& vitals = duel.vitals.at(attacker);
    vitals.breath = std::min(vitals.breath + duel.rules->regain, duel.sides.at(attacker).most_breath);
    if (duel.rages(attacker)) {
        vitals.power = std::min(vitals.power + std::max(percent_of(vitals.power, duel.rules->rage), 1), max_power);
    }
    const Foe* foe = duel.sides[1].foe;
    duel.tricking = foe != nullptr && foe->trick.falls_on(duel.round);
    if (duel.tricking && duel.vitals[1].hushed > 0) {
        --duel.vitals[1].hushed;
        duel.tricking = false;
    }
    duel.chooser = duel.blows(1 - attacker) ? 1 - attacker : attacker;
    cast_die(duel, dice);
}

std::optional<RoundResult> blow(BreathDuel& duel, int number, Dice& dice) {
    if (!duel.has_last_word()) {
        duel.vitals = after_blowing(duel, number);
        duel.face = number;
        duel.chooser = duel.attacker();
        return std::nullopt;
    }
    RoundResult resolution = forecast(duel, number);
    duel.vitals = resolution.after();
    duel.face = number;
    if (!duel.winner()) {
        begin_round(duel, dice);
    }
    return resolution;
}

} // namespace

std::optional<int> BreathDuel::winner() const {
    if (vitals[0].energy > 0 && vitals[1].energy > 0) {
        return std::nullopt;
    }
    return vitals[0].energy > 0 ? 0 : 1;
}

const Trick* BreathDuel::trick(TrickKind kind) const {
    return tricking && sides[1].foe->trick.kind == kind ? &sides[1].foe->trick : nullptr;
}

const Gift* BreathDuel::gift(int side, GiftKind kind) const {
    const Hero* hero = sides.at(side).hero;
    return hero != nullptr && hero->gift.kind == kind ? &hero->gift : nullptr;
}

BreathDuel start_duel(const BreathRules& rules, std::array<DuelSide, 2> sides, const BothVitals& vitals, Dice& dice) {
    BreathDuel duel{.rules = &rules, .sides = std::move(sides), .vitals = vitals};
    for (const int side : {0, 1}) {
        require(vitals.at(side).energy > 0, "a fighter needs energy");
        duel.sides.at(side).full_energy = vitals.at(side).energy;
        duel.sides.at(side).first_power = vitals.at(side).power;
    }
    if (const Gift* gift = duel.gift(0, GiftKind::second_shot)) {
        duel.vitals[0].rerolls += gift->amount;
    }
    if (const Gift* gift = duel.gift(0, GiftKind::pocket)) {
        duel.pocket = gift->number;
    }
    begin_round(duel, dice);
    return duel;
}

int free_steps(const BreathDuel& duel) {
    const Gift* gift = duel.gift(duel.chooser, GiftKind::far_breath);
    return duel.vitals.at(duel.chooser).tailwind +
           (gift != nullptr && duel.chooser == duel.attacker() ? gift->amount : 0);
}

std::optional<int> blow_cost(const BreathDuel& duel, int number) {
    const std::optional<int> steps = number >= 0 && number <= max_roll ? tricked_steps(duel, number) : std::nullopt;
    if (!steps) {
        return std::nullopt;
    }
    const int cost = std::max(*steps - free_steps(duel), 0);
    return cost <= duel.vitals.at(duel.chooser).breath ? std::optional{cost} : std::nullopt;
}

std::vector<int> numbers_in_reach(const BreathDuel& duel) {
    const int reach = duel.vitals.at(duel.chooser).breath + free_steps(duel);
    std::vector<int> numbers;
    for (int number = duel.face - reach; number <= duel.face + reach; ++number) {
        if (blow_cost(duel, number)) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

bool allows(const BreathDuel& duel, const DuelMove& move) {
    if (duel.winner()) {
        return false;
    }
    const Vitals& vitals = duel.vitals.at(duel.chooser);
    switch (move.kind) {
    case DuelMove::Kind::reroll:
        return vitals.rerolls > 0;
    case DuelMove::Kind::pocket: {
        const Gift* gift = duel.gift(duel.chooser, GiftKind::pocket);
        return gift != nullptr && vitals.breath >= gift->amount && duel.pocket != duel.face;
    }
    case DuelMove::Kind::blow:
        break;
    }
    return blow_cost(duel, move.number).has_value();
}

std::optional<RoundResult> play(BreathDuel& duel, const DuelMove& move, Dice& dice) {
    require(allows(duel, move), "that move is not open");
    Vitals& vitals = duel.vitals.at(duel.chooser);
    switch (move.kind) {
    case DuelMove::Kind::reroll:
        --vitals.rerolls;
        cast_die(duel, dice);
        return std::nullopt;
    case DuelMove::Kind::pocket:
        vitals.breath -= duel.gift(duel.chooser, GiftKind::pocket)->amount;
        std::swap(duel.face, duel.pocket);
        duel.rolled = duel.face;
        return std::nullopt;
    case DuelMove::Kind::blow:
        break;
    }
    return blow(duel, move.number, dice);
}

} // namespace breath
