#include "scenes/journey/record_words.hpp"

#include "base/text.hpp"
#include "scenes/common/run_terms.hpp"

namespace breath {

std::string hero_name(const Strings& say, const RunRecord& record) {
    return name_or_id(say, "cast." + record.hero + ".name", record.hero);
}

std::string terms_name(const Strings& say, const RunRecord& record) {
    std::vector parts{record.tier > 0
                          ? say("terms.tier", {{"tier", record.tier}})
                          : name_or_id(say, "difficulty." + record.difficulty + ".name", record.difficulty)};
    if (!record.challenge.empty()) {
        parts.push_back(
            name_or_id(say, (record.daily ? "daily." : "challenge.") + record.challenge + ".name", record.challenge));
    }
    return joined(parts, " · ");
}

std::string result_text(const Strings& say, const RunRecord& record) {
    if (record.beaten_by.empty()) {
        return say(record.won ? "history.won" : "history.given_up");
    }
    return say(record.won ? "history.went_on" : "history.beaten",
               {{"foe", name_or_id(say, "cast." + record.beaten_by + ".name", record.beaten_by)},
                {"level", record.stats.levels + 1}});
}

std::string emblem_of(const RunRecord& record, const Content& content) {
    if (record.tier > 0 && record.tier <= std::ssize(content.tiers)) {
        return tier_emblem(record.tier);
    }
    if (record.daily) {
        return "daily";
    }
    return record.challenge.empty() ? "" : "challenge";
}

HeldItems belt_of(const RunRecord& record, const Content& content) {
    HeldItems belt;
    for (const auto& [id, base, rank] : record.belt) {
        belt.push_back({find_id(content.items, id), base, rank});
    }
    return belt;
}

Charms charms_of(const RunRecord& record, const Content& content) {
    Charms charms;
    for (const std::string& id : record.charms) {
        if (const Charm* charm = find_id(content.charms, id)) {
            charms.push_back(charm);
        }
    }
    return charms;
}

} // namespace breath
