#include "journey/loadout.hpp"

#include "journey/deals.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

void add_all(Traits& traits, const std::vector<Trait>& more) {
    for (const Trait& trait : more) {
        traits.push_back(&trait);
    }
}

bool is_lesson_path(const Run& run, const Path& path) {
    return run.setup.teaching && path.level_index == 0;
}

/// A five-minute Journey must be won by a visitor who never blows, so its boss brings no breath and no items.
int breath_of(const Run& run, const Foe& foe) {
    return run.mode().quick ? 0 : std::min(foe.breath + bends_of(run)[Bend::foe_breath], max_foe_breath);
}

Vitals scaled_foe(const Run& run, int level_index, int energy_percent, int power_percent) {
    const LevelDef& level = run.mode().level_at(level_index);
    const RunChange standing = change_on(run, RuleEvent::always, next_items(run));
    const LessonRules& lesson = run.content->lesson;
    const auto scaled = [&](int stat, int foe_percent, int run_percent, const std::vector<int>& in_lesson, int most) {
        const int eased = run.setup.teaching && level_index < std::ssize(in_lesson) ? in_lesson[level_index] : 100;
        const std::int64_t millionths = std::int64_t{stat} * foe_percent * run_percent * eased;
        return static_cast<int>(std::clamp<std::int64_t>(millionths / 1'000'000, min_harmful_power, most));
    };
    return {.energy = scaled(level.foe_energy, energy_percent, standing.foe_energy, lesson.foe_energy, max_points),
            .power = scaled(level.foe_power, power_percent, standing.foe_power, lesson.foe_power, max_power)};
}

} // namespace

HeldItems carried(const Run& run) {
    HeldItems items = run.belt;
    for (const Item* item : run.satchel) {
        items.push_back(held(*item));
    }
    return items;
}

HeldItems next_items(const Run& run) {
    return run.has_beaten_guardian() ? run.belt : carried(run);
}

std::vector<const RunRules*> run_rules_of(const Run& run) {
    const RunSetup& setup = run.setup;
    std::vector<const RunRules*> all{setup.difficulty, setup.mode};
    if (setup.tier > 0) {
        all.push_back(&run.content->tiers.at(setup.tier - 1).with_lower);
    }
    if (setup.challenge != nullptr) {
        all.push_back(setup.challenge);
    }
    return all;
}

Traits hero_traits(const Run& run) {
    Traits traits = pointers_to(run.setup.hero->gifts);
    traits.insert(traits.end(), run.charms.begin(), run.charms.end());
    if (run.has_boon()) {
        traits.push_back(&run.teller->boon);
    }
    std::ranges::copy(run_rules_of(run), std::back_inserter(traits));
    return traits;
}

Bends bends_of(const Run& run) {
    return change_on(run, RuleEvent::always).bends;
}

Traits guardian_traits(const Run& run, const Path& path) {
    Traits traits;
    if (is_lesson_path(run, path)) {
        return traits;
    }
    add_all(traits, path.guardian->tricks);
    if (path.second_tricks != nullptr) {
        add_all(traits, path.second_tricks->tricks);
    }
    if (path.guardian->boss && run.darer != nullptr) {
        traits.push_back(&run.darer->dare);
    }
    for (const RunRules* rules : run_rules_of(run)) {
        add_all(traits, rules->tricks);
    }
    return traits;
}

Traits creature_traits(const Run& run, const Foe& foe) {
    const auto shapes_puzzle = [](const Rule& rule) {
        return rule.on == RuleEvent::roll || rule.on == RuleEvent::rival_blow || rule.on == RuleEvent::before_hit;
    };
    return filter(foe.tricks, [&](const Trait& trick) {
        const bool comes_in_time = trick.beat.empty() || trick.beat.find('x') < puzzle_rounds;
        return !run.is_lesson() && comes_in_time && std::ranges::all_of(trick.rules, shapes_puzzle);
    });
}

DuelSide hero_side(const Run& run) {
    return {.items = next_items(run),
            .traits = hero_traits(run),
            .marks = run.marks,
            .max_breath = run.content->breath.most,
            .hero = run.setup.hero};
}

DuelSide guardian_side(const Run& run, const Path& path) {
    const Foe& foe = *path.guardian;
    const IdeaSet known = run.ideas_at(path.level_index);
    DuelSide side{.traits = guardian_traits(run, path),
                  .max_breath = breath_of(run, foe),
                  .heavy = includes(known, idea_set(Idea::parries)) ? std::string_view{foe.heavy} : "",
                  .foe = &foe};
    for (const Item* item : foe.items) {
        if (!is_lesson_path(run, path) && !run.mode().quick && includes(known, item->needs)) {
            side.items.push_back(held(*item));
        }
    }
    return side;
}

DuelSide creature_side(const Run& run, const Foe& foe) {
    return {.traits = creature_traits(run, foe), .foe = &foe};
}

int extra_breath(const Run& run, int oil) {
    constexpr int most_from_oil = 4;
    const bool is_wasted = run.is_lesson() || bends_of(run).has(Bend::wasted_oil);
    const int from_oil = is_wasted ? 0 : std::clamp(oil / run.content->trail.oil_per_breath, 0, most_from_oil);
    return from_oil + run.perks[Perk::breath] + run.kept_breath;
}

Vitals guardian_vitals(const Run& run, const Path& path) {
    const PathRules& rules = run.content->paths;
    const Foe& foe = *path.guardian;
    const bool elite = path.good == Good::elite;
    Vitals vitals = scaled_foe(run, path.level_index, percent_of(foe.energy, elite ? rules.elite_energy : 100),
                               percent_of(foe.power, elite ? rules.elite_power : 100));
    const bool entered = path.level_index == run.level_index && run.phase != Phase::trail;
    const Perks perks = entered ? run.perks : change_on(run, RuleEvent::level).perks;
    vitals.power = std::max(percent_of(vitals.power, 100 - perks[Perk::weaken]), min_harmful_power);
    vitals.energy = std::max(percent_of(vitals.energy, 100 - perks[Perk::wound]), min_energy);
    vitals.burn = percent_of(vitals.energy, std::min(perks[Perk::scorch], 100));
    vitals.hushed = std::min(perks[Perk::hush], max_charges);
    vitals.breath = breath_of(run, foe);
    return vitals;
}

Vitals plain_guardian(const Run& run, int level_index) {
    return scaled_foe(run, level_index, 100, 100);
}

} // namespace breath
