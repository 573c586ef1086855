#include <map>

#include "journey/duel/draft.hpp"
#include "journey/traits/parts.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

using namespace breath;

// These check the content that ships.

namespace {

/// An item's family and rules, without its base or any amount.
std::string shape_of(const Item& item) {
    std::string shape = item.family->id + (item.keeps_counter ? " kept" : "");
    for (const Rule& rule : item.rules) {
        shape.append(" on ").append(name_of(rule.on, rule_event_names));
        for (const RuleCondition& condition : rule.conditions) {
            shape.append(condition.negated ? " unless " : " when ").append(condition.part->name);
        }
        for (const RuleAction& action : rule.actions) {
            shape.append(" do ").append(action.part->name).append(action.per != nullptr ? action.per->name : "");
        }
    }
    return shape;
}

} // namespace

TEST_CASE("there are at least 80 items, and none is another in a different size") {
    std::map<std::string, std::string> ids;
    for (const Item& item : built_in_content().items) {
        CHECK(ids.try_emplace(shape_of(item), item.id).first->second == item.id);
    }
    CHECK(ids.size() >= 80);
}

TEST_CASE("there are at least 15 charms and ten families, each with items of every rarity") {
    const Content& content = built_in_content();
    CHECK(content.charms.size() >= 15);
    CHECK(std::ranges::count(content.families, false, &Family::plain) >= 10);
    for (const Family& family : content.families) {
        for (const Rarity rarity : {Rarity::common, Rarity::uncommon, Rarity::rare}) {
            CAPTURE(family.id, rarity);
            CHECK(std::ranges::any_of(
                content.items, [&](const Item& item) { return item.family == &family && item.rarity == rarity; }));
        }
    }
}

TEST_CASE("a draft deals eight different common items that need no embers, marks or heavy attacks") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random dealer{seed};
        const Items row = deal_draft(built_in_content(), dealer).row;
        REQUIRE(row.size() == 8);
        REQUIRE(std::ranges::adjacent_find(row) == row.end());
        for (const Item* item : row) {
            const std::string shape = shape_of(*item);
            CAPTURE(shape);
            REQUIRE(item->rarity == Rarity::common);
            for (const char* word : {"ember", "mark", "heavy", "kept"}) {
                REQUIRE(shape.find(word) == std::string::npos);
            }
        }
    }
}
