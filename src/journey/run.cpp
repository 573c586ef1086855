#include "journey/run.hpp"

#include "journey/duels.hpp"
#include "journey/random_streams.hpp"
#include "journey/selection.hpp"
#include "journey/trail.hpp"

namespace breath {

IdeaSet Run::ideas_at(int some_level) const {
    IdeaSet ideas = mode().ideas;
    for (std::size_t idea = 0; setup.teaching && idea < idea_names.size(); ++idea) {
        ideas &= content->lesson.levels.at(idea) > some_level ? ~idea_set(idea) : all_ideas;
    }
    return ideas;
}

int Run::levels_left() const {
    const int per_land = mode().levels_per_land();
    const int levels = is_endless() ? (max_endless_level + per_land - 1) / per_land * per_land
                                    : static_cast<int>(mode().levels.size());
    return levels - level_index - 1;
}

const Challenge& daily_rule(const Content& content, int date) {
    return content.daily_rules.at(date % content.daily_rules.size());
}

Run start_run(const Content& content, const RunSetup& setup) {
    Random random = stream_of(setup.seed, Stream::fireside, -1);
    Run run{.content = &content,
            .setup = setup,
            .dice = Dice{stream_of(setup.seed, Stream::dice).state()},
            .energy = setup.hero->energy,
            .power = setup.hero->power,
            .belt = {held(*setup.hero->item)},
            .teller = setup.teaching ? &content.children.front() : pick(pointers_to(content.children), random)};
    run.setup.mode = setup.mode != nullptr ? setup.mode : &content.main_mode();
    run.setup.difficulty = setup.tier > 0 ? &content.hardest_difficulty() : setup.difficulty;
    if (const Challenge* challenge = setup.challenge) {
        run.belt = challenge->belt.empty() ? run.belt : held(challenge->belt);
        run.charms = challenge->charms;
    }
    leave_out_content(run);
    run.fork = generate_fork(run, 0);
    enter_level(run, 0);
    if (run.is_lesson()) {
        begin_puzzle(run, 0);
    }
    return run;
}

Run as_seen(const Run& run) {
    Run seen = run;
    seen.setup.seed = 0;
    seen.dice = Dice{0};
    seen.items_left_out.clear();
    seen.damage.clear();
    std::erase_if(seen.map.objects, [&](const MapObject& object) { return !run.map.seen(object.at); });
    if (run.facing) {
        const auto hidden_before = std::count_if(run.map.objects.begin(), run.map.objects.begin() + *run.facing,
                                                 [&](const MapObject& object) { return !run.map.seen(object.at); });
        seen.facing = *run.facing - static_cast<int>(hidden_before);
    }
    return seen;
}

} // namespace breath
