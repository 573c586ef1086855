#include "journey/commands.hpp"

#include <utility>

#include "journey/deals.hpp"
#include "journey/formulas.hpp"
#include "journey/progress.hpp"
#include "journey/trail.hpp"
#include "journey/walking.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

void note_round(RunStats& stats, const BothVitals& before, const RoundResult& round_result) {
    ++stats.rounds;
    stats.best_combo = std::max(stats.best_combo, round_result.combo[0]);
    stats.best_round = std::max(stats.best_round, before[1].energy - round_result.after()[1].energy);
}

struct CommandApplier {
    Run& run;
    Events& events;

    void operator()(TakePath take) const { enter_level(run, take.index); }

    void operator()(Walk walk) const { events = take_step(run, walk.heading); }

    void operator()(SwapItem swap) const {
        std::swap(run.satchel[swap.slot], run.map.objects[run.map.object_at(run.map.hero).value()].item);
    }

    void operator()(Accept accept) const {
        MapObject& met = run.map.objects[run.facing.value()];
        apply_deal(run, met.encounter->offers[accept.offer]);
        met.spent = true;
        proceed(run);
    }

    void operator()(DuelMove move) const {
        BreathDuel& duel = run.duel.value();
        const BothVitals before = duel.vitals;
        events.round_result = play(duel, move, run.dice);
        run.energy = duel.vitals[0].energy;
        if (events.round_result) {
            note_round(run.stats, before, *events.round_result);
        }
    }

    void operator()(Keep keep) const {
        run.belt = with_item(run.belt, *run.satchel[keep.index], keep.slot);
        run.satchel.erase(run.satchel.begin() + keep.index);
        run.rest.kept = true;
    }

    void operator()(Buy buy) const {
        run.energy -= ware_price(run);
        run.belt = with_item(run.belt, *std::exchange(run.rest.ware, nullptr), buy.slot);
    }

    void operator()(Train /*train*/) const {
        run.energy -= training_price(run);
        gain_power(run, run.level().training);
        ++run.rest.trainings;
    }

    void operator()(Preview preview) const { run.fireside.previews.push_back(preview.swap); }

    void operator()(StartCount count) const {
        run.fireside = {swapped(run.fireside.sitters, count.swap)};
        run.teller = &winner_of(run.fireside.sitters);
        run.phase = Phase::tale;
    }

    void operator()(Proceed /*proceed*/) const { proceed(run); }
};

} // namespace

Events apply_command(Run& run, const Command& command) {
    require(allows(run, command), "that command is not open");
    Events events;
    std::visit(CommandApplier{run, events}, command);
    return events;
}

} // namespace breath
