#include "journey/journal.hpp"

namespace breath {

int score_of(const Run& run) {
    return run.stats.gathered + (run.phase == Phase::won ? run.energy : 0);
}

bool is_best_score(const Journal& journal, const Run& run) {
    const auto beaten = [&](const RunRecord& other) {
        return other.serial == run.setup.serial || other.score < score_of(run);
    };
    return journal.history.size() > 1 && std::all_of(journal.history.begin(), journal.history.end(), beaten);
}

bool is_unlocked(const Journal& journal, const Content& content, const Hero& hero) {
    return journal.furthest >= hero.lands_to_unlock * content.main_mode().levels_per_land();
}

bool note_progress(Journal& journal, const Run& run) {
    const std::size_t known = journal.met.size();
    const auto meet = [&](const auto* entry) {
        if (entry != nullptr) {
            journal.met.insert(entry->id);
        }
    };
    std::for_each(run.belt.begin(), run.belt.end(), meet);
    meet(run.teller);
    meet(run.rest.ware);
    for (const MapObject& object : run.map.objects) {
        if (run.map.seen(object.at)) {
            meet(object.item);
            meet(object.foe);
        }
    }
    if (run.duel) {
        meet(run.duel->sides[1].foe);
        std::for_each(run.duel->sides[1].items.begin(), run.duel->sides[1].items.end(), meet);
    }
    for (const Sitter& sitter : run.fireside.sitters) {
        meet(sitter.teller);
    }
    const bool further = run.stats.levels > journal.furthest;
    journal.furthest = std::max(journal.furthest, run.stats.levels);
    return further || journal.met.size() != known;
}

void record_run(Journal& journal, const Run& run, int date) {
    const RunSetup& setup = run.setup;
    std::erase_if(journal.history, [&](const RunRecord& record) { return record.serial == setup.serial; });
    journal.history.push_back({.serial = setup.serial,
                               .date = date,
                               .seed = setup.seed,
                               .daily = setup.daily,
                               .hero = setup.hero->id,
                               .difficulty = setup.difficulty->id,
                               .won = run.phase == Phase::won,
                               .beaten_by = run.phase == Phase::lost ? run.duel.value().sides[1].foe->id : "",
                               .score = score_of(run),
                               .stats = run.stats});
}

} // namespace breath
