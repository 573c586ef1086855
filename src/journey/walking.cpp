#include "journey/walking.hpp"

#include "journey/deals.hpp"
#include "journey/formulas.hpp"
#include "journey/map/creatures.hpp"
#include "journey/progress.hpp"

namespace breath {
namespace {

int pay_for_step(Run& run) {
    ++run.map.steps;
    ++run.stats.steps;
    if (run.map.oil > 0) {
        --run.map.oil;
        return 0;
    }
    const int cost = std::min(dark_step_cost(run), run.energy - min_energy);
    run.energy -= cost;
    return cost;
}

bool pick_up(Run& run, MapObject& object) {
    if (object.kind == MapObject::Kind::oil) {
        apply_deal(run, run.content->trail.flask);
        object.spent = true;
    } else if (!satchel_is_full(run)) {
        run.satchel.push_back(object.item);
        object.spent = true;
    }
    return object.spent;
}

} // namespace

Events take_step(Run& run, Heading heading) {
    Map& map = run.map;
    const Cell to = map.hero + stride(heading);
    const std::optional<int> found = map.object_at(to);
    if (found && map.objects[*found].kind == MapObject::Kind::encounter) {
        run.facing = found;
        run.phase = Phase::meeting;
        return {};
    }
    if (found && map.objects[*found].kind == MapObject::Kind::creature) {
        begin_duel(run, found);
        return {};
    }
    map.hero = to;
    Events events{.darkness = pay_for_step(run)};
    if (found && pick_up(run, map.objects[*found])) {
        events.picked_up = found;
    }
    reveal_around_hero(map);
    if (to == map.gate) {
        begin_duel(run, std::nullopt);
    } else if (const std::optional<int> catcher = move_creatures(map)) {
        begin_duel(run, catcher);
    }
    return events;
}

} // namespace breath
