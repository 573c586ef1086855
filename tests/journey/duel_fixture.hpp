#pragma once

#include <utility>

#include "data/content/trait_reader.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "journey/random_streams.hpp"
#include "support/test_content.hpp"

namespace breath {

/// A duel with round numbers, independent of assets/content. The hero's damage table is 0, 100, 120 and 200, and the
/// foe's is 0, 200, 240 and 400. Change what the test is about, then start it.
struct DuelFixture {
    BreathRules rules{
        .start = 6, .regain = 2, .most = 10, .patience = 16, .rage = 10, .heavy = 3, .mark = 2, .parry = 50};
    BothVitals vitals{Vitals{.energy = 5'000, .power = 300, .breath = 6}, Vitals{.energy = 5'000, .power = 600}};
    std::vector<Item> items;
    /// Of each of the hero's items.
    int rank = 1;
    NumberSet marks;
    std::vector<Trait> gifts;
    Foe rival;
    std::vector<Item> foe_items;
    std::vector<Trait> tricks;
    /// Its rules, sides and vitals are set by `start`.
    BreathDuel duel;

    /// Rolls after the given ones come from a fixed seed.
    void start(std::vector<int> rolls) {
        dice_ = Dice{1, std::move(rolls)};
        DuelSide own{.traits = pointers_to(gifts), .marks = marks, .max_breath = rules.most, .hero = &hero_};
        for (const Item& item : items) {
            own.items.push_back(held(item, rank));
        }
        const DuelSide other{.items = held(pointers_to(foe_items)),
                             .traits = pointers_to(tricks),
                             .max_breath = rival.breath,
                             .heavy = rival.heavy,
                             .foe = &rival};
        duel = start_duel({&rules, {own, other}, vitals, duel.has_parries, duel.puzzle}, dice_);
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

    /// Starts the duel with a miss that is a multiple of nothing, so that the foe attacks next.
    void start_defending(int roll, std::optional<int> parry_digit = std::nullopt) {
        start({0, roll});
        keep_roll();
        duel.parry_digit = parry_digit;
    }

    /// The round, had the die landed on that number and stayed there.
    RoundResult landing_on(int number) const {
        BreathDuel moved = duel;
        moved.face = number;
        return forecast(moved, number);
    }
    std::int64_t hit_on(int number) const { return landing_on(number).damage_to(1 - duel.attacker()); }

    /// The numbers on which the hero's first item would fire in this round.
    std::vector<int> firing_numbers() const {
        std::vector<int> numbers;
        for (int number = 0; number <= max_roll; ++number) {
            if ((landing_on(number).fired[0] & slot_bit(0)) != 0) {
                numbers.push_back(number);
            }
        }
        return numbers;
    }

    const Vitals& hero() const { return duel.vitals[0]; }
    const Vitals& foe() const { return duel.vitals[1]; }
    int taken() const { return vitals[0].energy - hero().energy; }
    int dealt() const { return vitals[1].energy - foe().energy; }

private:
    Dice dice_{0};
    Hero hero_;
};

// These take rules in the TOML syntax of the content files.

inline Trait gift_of(const std::string& rules, const std::string& other_keys = "") {
    return read_trait(TomlValue::parse("gift", other_keys + "\nrules = [" + rules + "]"), "trait.gift", {});
}

inline Trait trick_of(const std::string& beat, const std::string& rules) {
    return gift_of(rules, "beat = '" + beat + "'");
}

/// An item of the plain family.
inline Item item_with(int base, const std::string& rules, const std::string& other_keys = "") {
    const TomlValue table = TomlValue::parse("item", other_keys + "\nrules = [" + rules + "]");
    return {read_trait(table, "item.sieve", {TraitOwner::Kind::item, {"fires"}}), base,
            find_id(frozen_content().families, "plain"), Rarity::common, read_triggers(table)};
}

/// An item that acts when it fires, if those conditions hold.
inline Item item_of(int base, const std::string& actions, const std::string& conditions = "") {
    const std::string when = conditions.empty() ? "" : "when = [" + conditions + "], ";
    return item_with(base, "{ on = 'fire', " + when + "do = [" + actions + "] }");
}

inline Item in_family(std::string_view family, Item item) {
    item.family = find_id(frozen_content().families, family);
    return item;
}

} // namespace breath
