#include "journey/commands.hpp"
#include "journey/deals.hpp"
#include "journey/formulas.hpp"

namespace breath {
namespace {

template <typename List>
bool indexes(const List& list, int index) {
    return index >= 0 && index < std::ssize(list);
}

bool fits_belt(const Run& run, int slot) {
    return indexes(run.belt, slot) || (slot == std::ssize(run.belt) && belt_has_room(run));
}

bool is_swap(const Swap& swap) {
    const std::vector<Swap> swaps = all_swaps();
    return std::find(swaps.begin(), swaps.end(), swap) != swaps.end();
}

struct CommandValidator {
    const Run& run;

    bool operator()(TakePath take) const { return run.phase == Phase::trail && indexes(run.fork, take.index); }

    bool operator()(Walk walk) const {
        const Cell to = run.map.hero + stride(walk.heading);
        return run.phase == Phase::explore && run.map.leads_somewhere(walk.heading) &&
               (to != run.map.gate || gate_is_open(run));
    }

    bool operator()(SwapItem swap) const {
        const std::optional<int> underfoot = run.map.object_at(run.map.hero);
        return run.phase == Phase::explore && indexes(run.satchel, swap.slot) && underfoot &&
               run.map.objects[*underfoot].kind == MapObject::Kind::item;
    }

    bool operator()(Accept accept) const {
        if (run.phase != Phase::meeting) {
            return false;
        }
        const std::vector<Deal>& offers = run.map.objects.at(run.facing.value()).encounter->offers;
        return indexes(offers, accept.offer) && can_afford(run, offers[accept.offer]);
    }

    bool operator()(DuelMove move) const { return run.phase == Phase::duel && allows(run.duel.value(), move); }

    bool operator()(Keep keep) const {
        return run.phase == Phase::rest && !run.rest.kept && indexes(run.satchel, keep.index) &&
               fits_belt(run, keep.slot);
    }

    bool operator()(Buy buy) const {
        return run.phase == Phase::rest && run.rest.ware != nullptr && run.energy > ware_price(run) &&
               fits_belt(run, buy.slot);
    }

    bool operator()(Train /*train*/) const {
        return run.phase == Phase::rest && run.energy > training_price(run) && run.power < max_run_power;
    }

    bool operator()(Preview preview) const {
        const std::vector<Swap>& seen = run.fireside.previews;
        return run.phase == Phase::fireside && is_swap(preview.swap) && preview.swap != Swap{} &&
               std::ssize(seen) < run.content->trail.previews &&
               std::find(seen.begin(), seen.end(), preview.swap) == seen.end();
    }

    bool operator()(StartCount count) const { return run.phase == Phase::fireside && is_swap(count.swap); }

    bool operator()(Proceed /*proceed*/) const {
        return run.phase == Phase::meeting || run.phase == Phase::tally || run.phase == Phase::rest ||
               run.phase == Phase::tale || (run.phase == Phase::duel && run.duel.value().winner());
    }
};

} // namespace

bool allows(const Run& run, const Command& command) {
    return std::visit(CommandValidator{run}, command);
}

} // namespace breath
