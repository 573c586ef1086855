#include "journey/bots/run_log.hpp"

#include <cmath>

#include "journey/bots/duel_evaluator.hpp"
#include "journey/number_map.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

bool is_forced_round(const BreathDuel& duel) {
    if (duel.puzzle) {
        return is_forced(duel, [](const BothVitals& after) { return -after[1].energy; });
    }
    return is_forced(duel, DuelEvaluator{duel, appraise(duel, 0)});
}

std::int64_t hit_of(const Run& run) {
    BreathDuel practice = practice_duel(run);
    practice.has_parries = true;
    return std::llround(appraise(std::move(practice), Horizon{}).hit);
}

} // namespace

void RunLog::note_before(const Run& run, const Command& command) {
    if (const auto* move = std::get_if<DuelMove>(&command); move != nullptr && move->kind == DuelMove::Kind::blow) {
        forced_rounds += is_forced_round(run.duel.value()) ? 1 : 0;
    } else if (const auto* take = std::get_if<TakePath>(&command)) {
        goods.push_back(run.fork.at(take->index).good);
    } else if (run.phase == Phase::duel && std::holds_alternative<Proceed>(command)) {
        const BreathDuel& duel = run.duel.value();
        foes.push_back(duel.sides[1].foe);
        energy.insert(energy.end(), duel.puzzle ? 0 : 1, duel.sides[0].full_energy);
    } else if (run.phase == Phase::tale) {
        tellers.push_back(run.teller);
    }
}

void RunLog::note_after(const Run& run, const Events& events) {
    for (const MapObject& object : run.map.objects) {
        if (object.item != nullptr && run.map.seen(object.at)) {
            seen.insert(object.item->id);
        }
    }
    for (const Item* ware : run.rest.wares) {
        if (ware != nullptr) {
            seen.insert(ware->id);
        }
    }
    if (!events.round_result) {
        return;
    }
    const RoundResult& result = *events.round_result;
    if (result.table.attacker == 0) {
        attacks.push_back({run.level_index + 1, result.table.roll, result.table_event().amount});
    }
    const auto& [own, foe] = result.after();
    close_call = close_call || (!run.facing && own.energy <= damage(Band::critical, foe.power));
}

void RunLog::compare_belts(const Run& run) {
    Run bare = run;
    // At a rest that ends a land, neither a satchel nor a boon counts.
    bare.phase = Phase::rest;
    bare.level_index = static_cast<int>(run.mode().levels.size()) - 1;
    belt_hit = hit_of(bare);
    Random random = stream_of(run.setup.seed, Stream::bot, 1);
    const Items drawn = shuffled(pointers_to(run.content->items), random);
    bare.counters.clear();
    for (std::size_t slot = 0; slot < bare.belt.size(); ++slot) {
        bare.belt[slot] = held(*drawn.at(slot), bare.belt[slot].rank);
    }
    ranked_random_hit = hit_of(bare);
    for (HeldItem& item : bare.belt) {
        item.rank = 1;
    }
    bare.marks.reset();
    bare.charms.clear();
    random_hit = hit_of(bare);
}

} // namespace breath
