#pragma once

#include <utility>

#include "journey/duel/breath_duel.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {

/// A duel with round figures, which owe nothing to assets/content. The hero's table is 0, 100, 120 and 200, and the
/// foe's 0, 200, 240 and 400. Change what the test is about, then start it.
struct DuelFixture {
    BreathRules rules{
        .start = 6, .regain = 2, .most = 10, .patience = 16, .rage = 10, .draft_row = 8, .draft_picks = 3};
    BothVitals vitals{Vitals{.energy = 5'000, .power = 300, .breath = 6}, Vitals{.energy = 5'000, .power = 600}};
    std::vector<Item> items;
    std::vector<Item> foe_items;
    std::optional<Gift> gift;
    /// Never played, unless the test gives it a beat.
    Trick trick{.beat = "."};
    BreathDuel duel;

    /// The rolls that follow those given are left to a seed.
    void start(std::vector<int> rolls) {
        dice_ = Dice{1, std::move(rolls)};
        hero_.gift = gift.value_or(Gift{});
        foe_.trick = trick;
        const DuelSide own{.items = pointers(items), .most_breath = rules.most, .hero = gift ? &hero_ : nullptr};
        duel = start_duel(rules, {own, DuelSide{.items = pointers(foe_items), .foe = &foe_}}, vitals, dice_);
    }

    std::optional<RoundResult> move(DuelMove move) { return play(duel, move, dice_); }
    RoundResult blow_to(int number) { return move({DuelMove::Kind::blow, number}).value(); }
    RoundResult let_lie() { return blow_to(duel.face); }

    /// Starts, and plays those rolls as they fall.
    void play_out(const std::vector<int>& rolls) {
        start(rolls);
        for (std::size_t round = 0; round < rolls.size(); ++round) {
            let_lie();
        }
    }

    const Vitals& hero() const { return duel.vitals[0]; }
    const Vitals& foe() const { return duel.vitals[1]; }
    int taken() const { return vitals[0].energy - hero().energy; }
    int dealt() const { return vitals[1].energy - foe().energy; }

private:
    static Items pointers(const std::vector<Item>& list) {
        Items all;
        for (const Item& item : list) {
            all.push_back(&item);
        }
        return all;
    }

    Dice dice_{0};
    Hero hero_;
    Foe foe_;
};

inline Item item_of(Effect effect, int base, Turn fires_on, int amount, int bonus = 0) {
    return {.base = base, .effect = effect, .fires_on = fires_on, .amount = amount, .bonus = bonus};
}

} // namespace breath
