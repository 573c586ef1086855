#include "journey/formulas.hpp"

#include "journey/deals.hpp"
#include "rules/energy.hpp"

namespace breath {
namespace {

Vitals foe_vitals(const Run& run, const LevelDef& level, const Foe& foe, int number) {
    const RunChange standing = change_on(run, RuleEvent::always);
    const auto scaled = [&](int stat, int foe_percent, int run_percent) {
        const std::int64_t hundredths = std::int64_t{stat} * foe_percent * run_percent * number;
        return static_cast<int>(std::clamp<std::int64_t>(hundredths / level.numbers.front() / 10'000, 2, max_energy));
    };
    return {.energy = scaled(level.foe_energy, foe.energy, standing.foe_energy),
            .power = scaled(level.foe_power, foe.power, standing.foe_power)};
}

int discounted(const Run& run, int percent_of_price) {
    return std::max(percent_of(percent_of(run.level().price, percent_of_price), 100 - run.perks[Perk::discount]), 1);
}

} // namespace

int tally_of(int level, const Items& satchel) {
    std::vector<std::int64_t> bases;
    bases.reserve(satchel.size());
    for (const Item* item : satchel) {
        bases.push_back(item->base);
    }
    return static_cast<int>(level_energy(level, bases));
}

Items with_item(Items items, const Item& item, int slot) {
    if (slot < std::ssize(items)) {
        items[slot] = &item;
    } else {
        items.push_back(&item);
    }
    return items;
}

int tally_gain(const Run& run, const Item& item, int slot) {
    return tally_of(run.path.number, with_item(run.satchel, item, slot)) - tally_of(run.path.number, run.satchel);
}

int best_slot(const Run& run, const Item& item) {
    const int held = static_cast<int>(run.satchel.size());
    if (!satchel_is_full(run)) {
        return held;
    }
    int best = 0;
    for (int slot = 1; slot < held; ++slot) {
        best = tally_gain(run, item, slot) > tally_gain(run, item, best) ? slot : best;
    }
    return best;
}

int max_tally(const Run& run, const Path& path) {
    std::vector<std::int64_t> bases;
    std::uint64_t best_tally = 0;
    const auto extend = [&](const auto& self, int lowest) -> void {
        best_tally = std::max(best_tally, level_energy(path.number, bases));
        for (int base = lowest; base <= path.bases.high && std::ssize(bases) < run.content->trail.satchel; ++base) {
            bases.push_back(base);
            self(self, base + 1);
            bases.pop_back();
        }
    };
    extend(extend, path.bases.low);
    return static_cast<int>(best_tally);
}

int satchel_size(const Run& run) {
    const TrailRules& rules = run.content->trail;
    return std::min(rules.satchel + run.perks[Perk::satchel], max_carried - rules.belt);
}

bool satchel_is_full(const Run& run) {
    return std::ssize(run.satchel) >= satchel_size(run);
}

bool belt_has_room(const Run& run) {
    return std::ssize(run.belt) < run.content->trail.belt;
}

Items carried(const Run& run) {
    Items items = run.belt;
    items.insert(items.end(), run.satchel.begin(), run.satchel.end());
    return items;
}

int dark_step_cost(const Run& run) {
    return std::max(percent_of(run.level().price, run.content->trail.dark_step), 1);
}

bool gate_is_open(const Run& run) {
    return !run.is_lesson() || run.satchel.size() >= run.content->trail.lesson_items.size();
}

Vitals guardian_vitals(const Run& run, const Path& path) {
    return foe_vitals(run, run.level(), *path.guardian, path.number);
}

Vitals plain_guardian(const Run& run, int level_index) {
    const LevelDef& level = run.mode().levels.at(level_index);
    return foe_vitals(run, level, {.energy = 100, .power = 100}, level.numbers.front());
}

Vitals creature_vitals(const Run& run, const Foe& foe) {
    const Vitals full = foe_vitals(run, run.level(), foe, run.level().numbers.front());
    return {.energy = std::max(percent_of(full.energy, run.content->trail.creature_energy), min_energy),
            .power = std::max(percent_of(full.power, run.content->trail.creature_power), min_harmful_power)};
}

int training_price(const Run& run) {
    return discounted(run, 100 + run.rest.trainings * run.content->trail.price_rise);
}

int ware_price(const Run& run) {
    return discounted(run, run.content->trail.item_price);
}

} // namespace breath
