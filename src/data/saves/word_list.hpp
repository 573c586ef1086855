#pragma once

#include <map>

#include "data/saves/json_archive.hpp"

namespace breath {

/// An id, which may be empty, and the counts that go with it.
struct CountedId {
    std::string id;
    std::vector<std::int64_t> counts;
};

/// A list as one text, such as "sieve:7:3 kite:12:1". A full history has some 100,000 of these entries, which would
/// take too long to save as JSON values. Each entry has that many counts, none above `max_attack_power`.
void serialize_words(const JsonArchive& archive, std::vector<CountedId>& entries, std::size_t counts_each);

template <typename Count>
void serialize_counts(const JsonArchive& archive, std::map<std::string, Count>& counts, std::int64_t most) {
    std::vector<CountedId> entries;
    entries.reserve(counts.size());
    for (const auto& [id, count] : counts) {
        entries.push_back({id, {count}});
    }
    serialize_words(archive, entries, 1);
    counts.clear();
    for (const CountedId& entry : entries) {
        archive.expect(entry.counts[0] <= most);
        counts[entry.id] = static_cast<Count>(entry.counts[0]);
    }
}

} // namespace breath
