#include "data/saves/formats.hpp"
#include "data/saves/word_list.hpp"

namespace breath {
namespace {

void serialize_optional_id(const JsonArchive& archive, std::string& id) {
    if (archive.filled(!id.empty())) {
        serialize_id(archive, id);
    }
}

void serialize_id_set(const JsonArchive& archive, std::set<std::string>& ids) {
    std::vector<std::string> list(ids.begin(), ids.end());
    archive.list(list, max_saved_ids, serialize_id);
    ids = {list.begin(), list.end()};
}

void serialize_belt(const JsonArchive& archive, std::vector<BeltRecord>& belt) {
    std::vector<CountedId> entries(belt.size());
    std::ranges::transform(belt, entries.begin(), [](const BeltRecord& item) {
        return CountedId{item.id, {item.base, item.rank}};
    });
    serialize_words(archive, entries, 2);
    belt.clear();
    for (const auto& [id, counts] : entries) {
        archive.expect(belt.size() < max_belt && counts[0] >= min_item_base && counts[0] <= max_item_base &&
                       counts[1] >= 1 && counts[1] <= max_rank);
        belt.push_back({id, static_cast<int>(counts[0]), static_cast<int>(counts[1])});
    }
}

void serialize_run_record(const JsonArchive& archive, RunRecord& record) {
    archive["serial"].number(record.serial, 0, max_saved_count);
    serialize_date(archive["date"], record.date);
    archive["seed"].seed(record.seed);
    archive["daily"].flag(record.daily);
    serialize_id(archive["hero"], record.hero);
    serialize_id(archive["difficulty"], record.difficulty);
    archive["won"].flag(record.won);
    serialize_optional_id(archive["beaten_by"], record.beaten_by);
    archive["score"].number(record.score, 0, max_saved_count);
    serialize(archive["feats"], record.stats);
    archive["tier"].number(record.tier, 0, max_saved_count);
    serialize_optional_id(archive["challenge"], record.challenge);
    serialize_ids(archive["locked"], record.locked);
    serialize_belt(archive["belt"], record.belt);
    serialize_ids(archive["charms"], record.charms);
    archive["charms"].expect(record.charms.size() <= max_charms);
    archive["marks"].number(record.marks, 0, max_roll);
    serialize(archive["deeds"], record.deeds);
    serialize(archive["damage"], record.damage);
    if (archive.has("other_damage")) {
        archive["other_damage"].number(record.other_damage, 0, max_attack_power);
    }
}

} // namespace

void serialize(const JsonArchive& archive, Journal& journal) {
    archive["runs_started"].number(journal.runs_started, 0, max_saved_count);
    archive["furthest"].number(journal.furthest, 0, max_saved_count);
    serialize_id_set(archive["met"], journal.met);
    serialize_counts(archive["feats"], journal.feats, max_saved_count);
    serialize_id_set(archive["kept_heroes"], journal.kept_heroes);
    serialize_counts(archive["tiers"], journal.tiers, max_saved_count);
    serialize_id_set(archive["challenges"], journal.challenges);
    serialize_id_set(archive["winners"], journal.winners);
    serialize_id_set(archive["endings"], journal.endings);
    archive["history"].list(journal.history, max_run_records, serialize_run_record);
}

} // namespace breath
