#include "data/saves/formats.hpp"
#include "data/saves/word_list.hpp"

namespace breath {
namespace {

constexpr int max_date = 9999'12'31;

} // namespace

void serialize_id(const JsonArchive& archive, std::string& id) {
    archive.text(id);
    archive.expect(is_id(id));
}

void serialize_ids(const JsonArchive& archive, std::vector<std::string>& ids) {
    std::vector<CountedId> entries(ids.size());
    std::ranges::transform(ids, entries.begin(), [](const std::string& id) { return CountedId{id}; });
    serialize_words(archive, entries, 0);
    ids.resize(entries.size());
    std::ranges::transform(entries, ids.begin(), &CountedId::id);
}

void serialize_date(const JsonArchive& archive, int& date) {
    archive.number(date, 0, max_date);
    const int month = date / 100 % 100;
    const int day = date % 100;
    require(date == 0 || (month >= 1 && month <= 12 && day >= 1 && day <= 31), "not a date");
}

/// A count of 0 is left out.
void serialize(const JsonArchive& archive, Deeds& deeds) {
    std::map<std::string, int> counts;
    for (std::size_t deed = 0; deed < deed_names.size(); ++deed) {
        if (deeds.amounts.at(deed) > 0) {
            counts.emplace(deed_names.at(deed), deeds.amounts.at(deed));
        }
    }
    serialize_counts(archive, counts, max_saved_count);
    std::ranges::transform(deed_names, deeds.amounts.begin(),
                           [&](std::string_view name) { return counts[std::string{name}]; });
}

void serialize(const JsonArchive& archive, DamageShares& damage) {
    serialize_counts(archive, damage, max_attack_power);
}

} // namespace breath
