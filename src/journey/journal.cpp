#include "journey/journal.hpp"

#include "journey/random_streams.hpp"

namespace breath {
namespace {

std::string id_of(Idea idea) {
    return "idea_" + name_of(idea, idea_names);
}

/// Returns whether the journal changed. A tier counts only if it is the next one, however the run was started.
bool note_win(Journal& journal, const Run& run) {
    const RunSetup& setup = run.setup;
    bool changed = journal.winners.insert(setup.hero->id).second;
    if (setup.challenge != nullptr && !setup.daily) {
        return journal.challenges.insert(setup.challenge->id).second || changed;
    }
    const auto won = journal.tiers.find(setup.hero->id);
    const int next = won != journal.tiers.end() ? won->second + 1 : 0;
    if (setup.difficulty == &run.content->hardest_difficulty() && setup.tier == next) {
        journal.tiers[setup.hero->id] = setup.tier;
        changed = true;
    }
    return changed;
}

} // namespace

bool has_learnt(const Journal& journal, Idea idea) {
    return journal.met.contains(id_of(idea));
}

int score_of(const Run& run) {
    return run.stats.gathered + (run.phase == Phase::won && !run.is_endless() ? run.energy : run.energy_at_win);
}

bool is_best_score(const Journal& journal, const Run& run) {
    const auto beaten = [&](const RunRecord& other) {
        return other.serial == run.setup.serial || other.score < score_of(run);
    };
    return journal.history.size() > 1 && std::all_of(journal.history.begin(), journal.history.end(), beaten);
}

int highest_tier_won(const Journal& journal, const Hero& hero) {
    const auto won = journal.tiers.find(hero.id);
    return won != journal.tiers.end() ? won->second : 0;
}

int highest_tier_open(const Journal& journal, const Content& content, const Hero& hero) {
    const int next = journal.tiers.contains(hero.id) ? highest_tier_won(journal, hero) + 1 : 0;
    return std::min(next, static_cast<int>(content.tiers.size()));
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
    const bool has_new_win = run.phase == Phase::won && note_win(journal, run);
    const bool has_new_ending = run.phase == Phase::won && journal.endings.insert(run.teller->id).second;
    return further || has_new_win || has_new_ending || journal.met.size() != known;
}

RunRecord record_of(const Run& run, int date) {
    const RunSetup& setup = run.setup;
    RunRecord record{.serial = setup.serial,
                     .date = date,
                     .seed = setup.seed,
                     .daily = setup.daily,
                     .hero = setup.hero->id,
                     .difficulty = setup.difficulty->id,
                     .won = run.has_won(),
                     .beaten_by = run.phase == Phase::lost ? run.duel.value().sides[1].foe->id : "",
                     .score = score_of(run),
                     .stats = run.stats,
                     .tier = setup.tier,
                     .challenge = setup.challenge != nullptr ? setup.challenge->id : "",
                     .locked = ids_of(setup.locked),
                     .charms = ids_of(run.charms),
                     .marks = static_cast<int>(run.marks.count()),
                     .deeds = run.deeds,
                     .damage = run.damage};
    for (const HeldItem& item : run.belt) {
        record.belt.push_back({item->id, item.base, item.rank});
    }
    while (record.damage.size() > recorded_shares) {
        const auto least = std::ranges::min_element(record.damage, {}, &DamageShares::value_type::second);
        record.other_damage = std::min(record.other_damage + least->second, max_attack_power);
        record.damage.erase(least);
    }
    return record;
}

std::optional<RunSetup> setup_of(const RunRecord& record, const Content& content) {
    const RunSetup setup{
        .seed = record.seed,
        .hero = find_id(content.heroes, record.hero),
        .difficulty = find_id(content.difficulties, record.difficulty),
        .daily = record.daily,
        .tier = record.tier,
        .challenge = find_id(record.daily ? content.daily_rules : content.challenges, record.challenge),
        .locked = filter(content.items, [&](const Item& item) { return has_entry(record.locked, item.id); })};
    const bool is_whole = setup.hero != nullptr && setup.difficulty != nullptr &&
                          setup.tier <= std::ssize(content.tiers) &&
                          (setup.challenge != nullptr || record.challenge.empty());
    return is_whole ? std::optional{setup} : std::nullopt;
}

void record_run(Journal& journal, const Run& run, int date) {
    std::erase_if(journal.history, [&](const RunRecord& record) { return record.serial == run.setup.serial; });
    journal.history.push_back(record_of(run, date));
}

} // namespace breath
