#include "journey/trail.hpp"

#include "journey/deals.hpp"
#include "journey/map/generator.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

constexpr int min_items_on_map = 5;
constexpr int max_items_on_map = 7;
constexpr int paths_per_level = 8;

template <typename Value>
std::vector<Value> random_subset(std::vector<Value> values, int count, Random& random) {
    values = shuffled(std::move(values), random);
    values.resize(std::min(values.size(), static_cast<std::size_t>(count)));
    return values;
}

MapSpec map_spec_for(const Run& run, Random& random) {
    const Content& content = *run.content;
    const int spare_oil = change_on(run, RuleEvent::always).spare_oil;
    if (run.is_lesson()) {
        return {.items = content.trail.lesson_items, .spare_oil = spare_oil, .lesson = true};
    }
    const auto on_offer = [&](const Item& item) {
        return run.path.bases.holds(item.base) && std::find(run.belt.begin(), run.belt.end(), &item) == run.belt.end();
    };
    const auto encounters = [&](bool shrine, int count) {
        const auto of_kind = [shrine](const Encounter& encounter) { return encounter.shrine == shrine; };
        return random_subset(filter(content.encounters, of_kind), count, random);
    };
    MapSpec spec{.flasks = 1, .spare_oil = spare_oil};
    spec.items =
        random_subset(filter(content.items, on_offer), random.between(min_items_on_map, max_items_on_map), random);
    spec.encounters = encounters(false, std::ssize(spec.items) < max_items_on_map ? 2 : 1);
    for (const Encounter* shrine : encounters(true, 1)) {
        spec.encounters.push_back(shrine);
    }
    std::vector<const Foe*> others = run.land().foes;
    std::erase(others, run.path.guardian);
    spec.creatures = random_subset(others, run.land_index() == 0 ? 1 : 2, random);
    return spec;
}

} // namespace

std::vector<Path> generate_fork(const Run& run) {
    Random random = stream_of(run.setup.seed, Stream::fork, run.level_index);
    std::vector<const Foe*> guardians = shuffled(run.land().foes, random);
    std::erase(guardians, run.path.guardian);
    std::vector<BaseRange> ranges = shuffled(run.content->trail.base_ranges, random);
    if (run.ends_land()) {
        guardians = {run.land().boss};
    } else if (run.is_lesson()) {
        guardians = {run.land().foes.front()};
    }
    // Large bases have few multiples below the first level's number, so their tally would be tiny.
    if (run.level_index == 0) {
        ranges = {run.content->trail.base_ranges.front()};
    }
    std::vector<Path> fork;
    fork.reserve(run.level().numbers.size());
    for (const int number : run.level().numbers) {
        fork.push_back({number, guardians[fork.size() % guardians.size()], ranges[fork.size() % ranges.size()]});
    }
    return fork;
}

void enter_level(Run& run, int path) {
    Random random = stream_of(run.setup.seed, Stream::level, run.level_index * paths_per_level + path);
    run.path = run.fork.at(path);
    run.fork.clear();
    run.map = generate_map(map_spec_for(run, random), random);
    run.phase = Phase::explore;
    apply_change(run, change_on(run, RuleEvent::level));
}

} // namespace breath
