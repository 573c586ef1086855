#include "journey/number_map.hpp"

#include "journey/duel/resolve.hpp"
#include "journey/duel/typical_hit.hpp"
#include "journey/loadout.hpp"

namespace breath {
namespace {

const DuelSide& plain_rival() {
    static const Foe nobody;
    static const DuelSide side = [] {
        DuelSide made{.full_energy = max_points, .foe = &nobody};
        made.index_rules();
        return made;
    }();
    return side;
}

} // namespace

BreathDuel practice_duel(const BreathRules& rules, DuelSide side, const Vitals& own) {
    if (!side.index) {
        side.index_rules();
    }
    BreathDuel duel{.rules = &rules,
                    .sides = {std::move(side), plain_rival()},
                    .vitals = {own, Vitals{.energy = max_points}},
                    .round = 1};
    duel.in_play[0] = ~item_slots;
    return duel;
}

BreathDuel practice_duel(const Run& run) {
    const BreathRules& rules = run.content->breath;
    DuelSide side = hero_side(run);
    side.full_energy = run.energy;
    side.initial_power = run.power;
    Vitals own{.energy = run.energy,
               .power = run.power,
               .breath = std::min(rules.start + rules.regain, rules.most),
               .embers = run.embers};
    set_counters(own, side, run.counters);
    BreathDuel practice = practice_duel(rules, std::move(side), own);
    practice.has_parries = run.knows(Idea::parries);
    return practice;
}

NumberMap number_map(BreathDuel practice) {
    NumberMap map{.items = practice.sides[0].items};
    for (int number = 0; number < track_length; ++number) {
        practice.face = number;
        const Outcome result = outcome(practice, number);
        map.numbers.at(number) = {result.damage, result.sum, result.fired[0], practice.sides[0].kit().marked[number]};
    }
    map.typical_hit = typical_hit(std::move(practice));
    return map;
}

NumberMap number_map(const BreathDuel& duel, int side) {
    BreathDuel practice = practice_duel(*duel.rules, duel.sides.at(side), duel.vitals.at(side));
    const int round = duel.attacker() == side ? duel.round : duel.round + 1;
    // In a practice duel the side attacks in the odd rounds.
    practice.round = round == 1 + side ? 1 : 3;
    practice.in_play[0] = in_play_at(duel, side, round);
    practice.has_parries = duel.has_parries;
    practice.vitals[1].burn = duel.vitals.at(1 - side).burn;
    return number_map(std::move(practice));
}

NumberMap number_map(const Run& run) {
    return run.duel ? number_map(*run.duel, 0) : number_map(practice_duel(run));
}

} // namespace breath
