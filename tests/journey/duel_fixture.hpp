#pragma once

#include <utility>

#include "data/content/trait_reader.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "journey/random_streams.hpp"

namespace breath {

/// A duel with round numbers, independent of assets/content. The hero's damage table is 0, 100, 120 and 200, and the
/// foe's is 0, 200, 240 and 400. Change what the test is about, then start it.
struct DuelFixture {
    BreathRules rules{
        .start = 6, .regain = 2, .most = 10, .patience = 16, .rage = 10, .draft_row = 8, .draft_picks = 3};
    BothVitals vitals{Vitals{.energy = 5'000, .power = 300, .breath = 6}, Vitals{.energy = 5'000, .power = 600}};
    std::vector<Item> items;
    std::vector<Item> foe_items;
    std::vector<Trait> gifts;
    std::vector<Trait> tricks;
    BreathDuel duel;

    /// Rolls after the given ones come from a fixed seed.
    void start(std::vector<int> rolls) {
        dice_ = Dice{1, std::move(rolls)};
        const DuelSide own{
            .items = pointers_to(items), .traits = pointers_to(gifts), .max_breath = rules.most, .hero = &hero_};
        duel = start_duel(rules,
                          {own, DuelSide{.items = pointers_to(foe_items), .traits = pointers_to(tricks), .foe = &foe_}},
                          vitals, dice_);
    }

    std::optional<RoundResult> move(DuelMove move) { return play(duel, move, dice_); }
    RoundResult blow_to(int number) { return move({DuelMove::Kind::blow, number}).value(); }
    RoundResult keep_roll() { return blow_to(duel.face); }

    /// Starts the duel, and plays those rolls without blowing.
    void play_out(const std::vector<int>& rolls) {
        start(rolls);
        for (std::size_t round = 0; round < rolls.size(); ++round) {
            keep_roll();
        }
    }

    const Vitals& hero() const { return duel.vitals[0]; }
    const Vitals& foe() const { return duel.vitals[1]; }
    int taken() const { return vitals[0].energy - hero().energy; }
    int dealt() const { return vitals[1].energy - foe().energy; }

private:
    Dice dice_{0};
    Hero hero_;
    Foe foe_;
};

// These take rules in the TOML syntax of the content files.

inline Trait gift_of(const std::string& rules, const std::string& other_keys = "") {
    return read_trait(TomlValue::parse("gift", other_keys + "\nrules = [" + rules + "]"), "trait.gift", {});
}

inline Trait trick_of(const std::string& beat, const std::string& rules) {
    return gift_of(rules, "beat = '" + beat + "'");
}

inline Item item_with(int base, const std::string& rules, const std::string& other_keys = "") {
    const TomlValue table = TomlValue::parse("item", other_keys + "\nrules = [" + rules + "]");
    return {read_trait(table, "item.sieve", {.kind = TraitOwner::Kind::item, .base = base}), base};
}

/// An item that fires on the multiples of its base.
inline Item item_of(int base, Turn roll, const std::string& actions) {
    return item_with(base, "{ on = 'fire', roll = '" + name_of(roll, turn_names) + "', when = ['base'], do = [" +
                               actions + "] }");
}

} // namespace breath
