#include "journey/run.hpp"

#include "journey/random_streams.hpp"
#include "journey/trail.hpp"

namespace breath {

Run start_run(const Content& content, const RunSetup& setup) {
    Random random = stream_of(setup.seed, Stream::fireside, -1);
    Run run{.content = &content,
            .setup = setup,
            .dice = Dice{stream_of(setup.seed, Stream::dice).state()},
            .energy = setup.hero->energy,
            .power = setup.hero->power,
            .belt = {setup.hero->item},
            .teller = setup.teaching ? &content.children.front() : pick(pointers_to(content.children), random)};
    run.setup.mode = setup.mode != nullptr ? setup.mode : &content.main_mode();
    run.fork = generate_fork(run);
    enter_level(run, 0);
    return run;
}

Traits hero_traits(const Run& run) {
    Traits traits = pointers_to(run.setup.hero->gifts);
    if (run.has_boon()) {
        traits.push_back(&run.teller->boon);
    }
    traits.insert(traits.end(), {run.setup.difficulty, run.setup.mode});
    return traits;
}

Traits foe_traits(const Run& run, const Foe& foe) {
    Traits traits;
    for (const std::vector<Trait>* tricks : {&foe.tricks, &run.setup.difficulty->tricks, &run.mode().tricks}) {
        for (const Trait& trick : *tricks) {
            traits.push_back(&trick);
        }
    }
    return traits;
}

Run as_seen(const Run& run) {
    Run seen = run;
    seen.setup.seed = 0;
    seen.dice = Dice{0};
    seen.map.creature_rng = Random{0};
    std::erase_if(seen.map.objects, [&](const MapObject& object) { return !run.map.seen(object.at); });
    if (run.facing) {
        const auto hidden_before = std::count_if(run.map.objects.begin(), run.map.objects.begin() + *run.facing,
                                                 [&](const MapObject& object) { return !run.map.seen(object.at); });
        seen.facing = *run.facing - static_cast<int>(hidden_before);
    }
    return seen;
}

} // namespace breath
