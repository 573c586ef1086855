#include "journey/journal.hpp"

namespace breath {
namespace {

std::string id_of(Idea idea) {
    return "idea_" + name_of(idea, idea_names);
}

} // namespace

bool has_learnt(const Journal& journal, Idea idea) {
    return journal.met.contains(id_of(idea));
}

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
    const auto meet_all = [&](const HeldItems& items) { std::ranges::for_each(items, meet, &HeldItem::item); };
    meet_all(run.belt);
    meet(run.teller);
    std::ranges::for_each(run.rest.wares, meet);
    std::ranges::for_each(run.charms, meet);
    std::ranges::for_each(run.charm_offer, meet);
    // An idea counts as learnt once a level that used it has been left behind. Every level but the first has a good,
    // unless it was begun before a migration, and then it may have shown nothing.
    const bool has_left_level = run.phase == Phase::trail && (run.level_index == 1 || run.path.good != Good::none);
    for (std::size_t idea = 0; has_left_level && idea < idea_names.size(); ++idea) {
        if (includes(run.ideas_at(run.level_index - 1), idea_set(idea))) {
            journal.met.insert(id_of(static_cast<Idea>(idea)));
        }
    }
    for (const MapObject& object : run.map.objects) {
        if (run.map.seen(object.at)) {
            meet(object.item);
            meet(object.foe);
        }
    }
    if (run.duel) {
        meet(run.duel->sides[1].foe);
        meet_all(run.duel->sides[1].items);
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
