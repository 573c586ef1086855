#include "data/saves/formats.hpp"

namespace breath {
namespace {

constexpr std::size_t max_met_ids = 4'000;
constexpr int max_date = 9999'12'31;

void serialize_run_record(const JsonArchive& archive, RunRecord& record) {
    archive["serial"].number(record.serial, 0, max_saved_count);
    serialize_date(archive["date"], record.date);
    archive["seed"].seed(record.seed);
    archive["daily"].flag(record.daily);
    serialize_id(archive["hero"], record.hero);
    serialize_id(archive["difficulty"], record.difficulty);
    archive["won"].flag(record.won);
    if (const JsonArchive victor = archive["beaten_by"]; victor.filled(!record.beaten_by.empty())) {
        serialize_id(victor, record.beaten_by);
    }
    archive["score"].number(record.score, 0, max_saved_count);
    serialize(archive["feats"], record.stats);
}

} // namespace

void serialize_id(const JsonArchive& archive, std::string& id) {
    archive.text(id);
    archive.expect(is_id(id));
}

void serialize_date(const JsonArchive& archive, int& date) {
    archive.number(date, 0, max_date);
    const int month = date / 100 % 100;
    const int day = date % 100;
    require(date == 0 || (month >= 1 && month <= 12 && day >= 1 && day <= 31), "not a date");
}

void serialize(const JsonArchive& archive, Journal& journal) {
    archive["runs_started"].number(journal.runs_started, 0, max_saved_count);
    archive["furthest"].number(journal.furthest, 0, max_saved_count);
    std::vector<std::string> met(journal.met.begin(), journal.met.end());
    archive["met"].list(met, max_met_ids, serialize_id);
    journal.met = {met.begin(), met.end()};
    archive["history"].list(journal.history, max_run_records, serialize_run_record);
}

} // namespace breath
